"""What judge, stress and export cost, with the baselines as the judged programs."""

import json
import re
from pathlib import Path

import harness
from harness import Job, baseline, gridsmith

PUZZLES = ("knight", "flip", "even")


def judge_row(puzzle: str, folder: Path) -> None:
    report = folder / "report.json"
    runs = []
    for _ in range(3):
        seconds = harness.run(gridsmith("judge", puzzle, "--json", "--", *baseline(puzzle).command), report)
        own = sum(test["seconds"] for test in json.loads(report.read_text())["tests"])
        runs.append((seconds - own, own))
    added, own = sorted(runs)[1]
    beside = f"the program's own {harness.duration(own)}"
    harness.print_row(puzzle, "judge adds", harness.duration(added), beside, f"{added / own:.2f}x")


def cases_a_second(job: Job) -> float:
    cases, _, seconds = map(float, re.findall(r"[0-9.]+", harness.output_of(job))[:3])
    return cases / seconds


def small_stress(puzzle: str, folder: Path, *program: object) -> Job:
    return gridsmith(
        "stress", puzzle, "--max-size", 4, "--budget", 1, "--seed", 1, "-o", folder / "failure.in", *program
    )


def sandbox_row(puzzle: str, folder: Path) -> None:
    source = harness.ROOT / "bench" / "baselines" / f"{puzzle}.cpp"
    boxed, bare = (cases_a_second(small_stress(puzzle, folder, source, "--sandbox", use)) for use in ("on", "off"))
    beside = f"{bare:.0f} with --sandbox off"
    harness.print_row(puzzle, "stress in the sandbox", f"{boxed:.0f} a second", beside, f"{boxed / bare:.2f}x")


def stress_row(puzzle: str, folder: Path) -> None:
    rate = cases_a_second(small_stress(puzzle, folder, "--", *baseline(puzzle).command))
    board = folder / "small.in"
    short_time = ("--time", 5) if puzzle == "knight" else ()
    harness.run(gridsmith("gen", puzzle, "--size", 3, "--seed", 1, *short_time), board)
    (bare,) = harness.median_seconds([baseline(puzzle, stdin=board)], 101)
    beside = f"{1 / bare:.0f} bare starts a second"
    harness.print_row(puzzle, "stress, up to 4x4", f"{rate:.0f} a second", beside, f"{rate * bare:.2f}x")


def export_row(puzzle: str, folder: Path) -> None:
    judges = ("kattis", "domjudge", "hydro", "luogu", "dmoj", "oj")
    jobs = [gridsmith("export", puzzle, "--for", judge, "-o", folder / "package.zip", "--force") for judge in judges]
    slowest = max(harness.median_seconds(jobs, 3))
    harness.print_row(puzzle, "export, the slowest zip", harness.duration(slowest), "", "")


def main() -> None:
    harness.print_header("Judge kit", "puzzle", "job", "gridsmith", "beside", "ratio")
    with harness.scratch_folder() as folder:
        for row in (judge_row, stress_row, sandbox_row, export_row):
            for puzzle in PUZZLES:
                row(puzzle, folder)


if __name__ == "__main__":
    main()
