"""The npm package beside the native command on one thread. Once loaded, it should take at most 4 times as long."""

import filecmp
import json
import os
import statistics
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import harness
import kit
from harness import ROOT, Job, duration, gridsmith

PACKAGE = ROOT / "build" / "wasm" / "package"
ROUNDS = 5

# The puzzle, the options of `gen`, and the options of `solve`.
JOBS = [
    ("knight", "--family survivor", ""),
    ("knight", "--family survivor --max-period 1000 --density 15%", ""),
    ("knight", "--family survivor --max-period 300 --density 10%", f"--time {10**18}"),
    ("knight", "--family survivor --size 1024 --time 5000", ""),
    ("flip", "--family solvable --size 20 --distance 19", ""),
    ("flip", "--family solvable --size 1000 --distance 10", ""),
    ("flip", "--family solvable --size 3000 --distance 1", ""),
    ("flip", "--family solvable --size 300 --distance 30 --torus", "--torus"),
    ("flip", "", "--size 30000 --distance 1 --nullity"),
    ("flip", "--family solvable --size 500 --distance 1 --states 3", "--states 3"),
    (
        "flip",
        "--family solvable --size 150 --pattern knight --states 251",
        "--format grid --pattern knight --states 251",
    ),
    ("flip", "--family all-on --size 39 --distance 1", "--fewest"),
    ("flip", "--family all-on --size 61 --distance 1", "--fewest"),
    ("flip", "--family solvable --size 20 --distance 7", "--fewest"),
    ("flip", "--family solvable --size 5 --distance 1 --levels 20000", "--many --fewest"),
    ("even", "--size 500", ""),
    ("even", "--size 3000", ""),
    ("even", "--size 500", "--fewest"),
    ("even", "--size 500 --family sparse", "--fewest"),
]


def npm_command(job: Job) -> Job:
    return replace(job, command=["/usr/bin/env", "node", str(PACKAGE / "command.js"), *job.command[1:]])


def call_module(timer: "subprocess.Popen[str]", job: Job, stdout: Path = Path(os.devnull)) -> float:
    assert timer.stdout
    print(json.dumps([job.command[1:], str(job.stdin), str(stdout)]), file=timer.stdin, flush=True)
    return float(timer.stdout.readline())


def measure(timer: "subprocess.Popen[str]", job: Job, folder: Path) -> list[float]:
    """The median seconds of the native command, the module and the npm command, after a round that compares bytes."""
    native, module, command = (folder / name for name in ("native", "module", "command"))
    harness.run(job, native)
    call_module(timer, job, module)
    harness.run(npm_command(job), command)
    same = all(filecmp.cmp(native, other, shallow=False) for other in (module, command))
    harness.require(same, f"the outputs of {' '.join(job.command)} differ")
    samples = [(harness.run(job), call_module(timer, job), harness.run(npm_command(job))) for _ in range(ROUNDS)]
    return [statistics.median(column) for column in zip(*samples, strict=True)]


def print_table(jobs: list[tuple[str, str, str]]) -> None:
    harness.print_header("The npm package", "board", "options", "native", "module", "ratio", "command")
    start_timer = ["node", str(ROOT / "bench" / "web" / "timer.js"), str(PACKAGE / "node.js")]
    with (
        harness.scratch_folder() as folder,
        subprocess.Popen(start_timer, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as timer,
    ):
        native, module, command = measure(timer, gridsmith("--version"), folder)
        harness.print_row("none", "--version", duration(native), duration(module), "", duration(command))
        board = folder / "board.in"
        for puzzle, recipe, options in jobs:
            board.write_text("")
            if recipe:
                harness.run(gridsmith("gen", puzzle, "--seed", 1, *recipe.split()), board)
            job = gridsmith("solve", puzzle, "--threads", 1, *options.split(), stdin=board)
            native, module, command = measure(timer, job, folder)
            times = duration(native), duration(module), f"{module / native:.1f}x", duration(command)
            harness.print_row(f"{puzzle} {recipe}", options, *times)


def print_stress_table() -> None:
    harness.print_header("npm's stress, in cases a second", "puzzle", "stress", "Node's bare starts", "ratio")
    starter = ["/usr/bin/env", "node", str(ROOT / "bench" / "web" / "starter.js")]
    with harness.scratch_folder() as folder:
        for puzzle in kit.PUZZLES:
            program = harness.baseline(puzzle).command
            rate = kit.cases_a_second(npm_command(kit.small_stress(puzzle, folder, "--", *program)))
            bare = float(harness.output_of(Job([*starter, str(ROOT / "samples" / f"{puzzle}-1.in"), *program])))
            harness.print_row(puzzle, f"{rate:.0f}", f"{bare:.0f}", f"{rate / bare:.2f}x")


if __name__ == "__main__":
    subprocess.run([ROOT / "scripts" / "web"], stdout=sys.stderr, check=True)
    print_table(JOBS)
    print_stress_table()
