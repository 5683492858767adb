"""A job of each kind beside the last release: time and peak memory. No ratio should rise above 1.05."""

import os
import shlex
from dataclasses import replace
from pathlib import Path

import harness
from harness import duration, gridsmith

RELEASE = "1.1.0"
# bench/run builds it from the history.
RELEASE_BUILD = Path(os.environ.get("GRIDSMITH_LAST_RELEASE", harness.ROOT / "build" / RELEASE / "build" / "release"))
SECONDS_FOR_A_ROW = float(os.environ.get("GRIDSMITH_SECONDS_FOR_A_ROW", "3"))

# The puzzle, the options of `gen`, and the options of `solve`.
JOBS = [
    ("knight", "--family survivor", ""),
    ("knight", "--family survivor --max-period 1000 --density 15%", ""),
    ("knight", "--family distinct", ""),
    ("knight", "--family survivor --max-period 300 --density 10%", f"--time {10**18}"),
    ("knight", "--family survivor --size 1024 --time 10000", ""),
    ("knight", "--family survivor --size 1024 --time 10000 --max-period 1000 --density 15%", ""),
    ("flip", "--family solvable --size 20 --distance 19", ""),
    ("flip", "--family solvable --size 80 --distance 10", ""),
    ("flip", "--family solvable --size 200 --distance 3", ""),
    ("flip", "--family solvable --size 1000 --distance 10", ""),
    ("flip", "--family solvable --size 3000 --distance 1", ""),
    ("flip", "--family solvable --size 3000 --distance 1 --torus", "--torus"),
    ("flip", "--family solvable --size 300 --distance 30 --torus", "--torus"),
    ("flip", "--family solvable --size 500 --distance 1 --states 3", "--states 3"),
    ("flip", "--family solvable --size 300 --pattern knight", "--format grid --pattern knight"),
    ("flip", "--family solvable --size 5 --distance 1 --levels 20000", "--many --fewest"),
    ("flip", "--family all-on --size 61 --distance 1", "--fewest"),
    ("flip", "--family all-on --size 30 --distance 1", "--fewest"),
    ("flip", "--family all-on --size 39 --distance 1", "--fewest"),
    ("flip", "--family solvable --size 20 --distance 6", "--fewest"),
    ("flip", "--family solvable --size 20 --distance 7", "--fewest"),
    ("flip", "--family solvable --size 20 --distance 20", "--fewest"),
    ("even", "--size 500", ""),
    ("even", "--size 500 --family left-edge", ""),
    ("even", "--size 5000", ""),
    ("even", "--size 5000000x1", ""),
    ("even", "--size 500", "--fewest"),
    ("even", "--size 500 --family sparse", "--fewest"),
    ("even", "--size 1000 --density 90%", "--fewest"),
]


def main() -> None:
    columns = "board", "options", "time", RELEASE, "ratio", "peak memory", RELEASE, "ratio"
    harness.print_header(f"Beside {RELEASE}", *columns)
    with harness.scratch_folder() as folder:
        board = folder / "board.in"
        for puzzle, recipe, options in JOBS:
            harness.run(gridsmith("gen", puzzle, "--seed", 1, *shlex.split(recipe)), board)
            job = gridsmith("solve", puzzle, *shlex.split(options), stdin=board)
            jobs = [job, replace(job, command=[harness.installed(RELEASE_BUILD / "gridsmith"), *job.command[1:]])]
            rounds = min(201, max(3, int(SECONDS_FOR_A_ROW / sum(map(harness.run, jobs)))))
            ours, released = harness.median_seconds(jobs, rounds)
            times = duration(ours), duration(released), f"{ours / released:.2f}"
            ours, released = map(harness.peak_mebibytes, jobs)
            peaks = f"{ours:.1f} MiB", f"{released:.1f} MiB", f"{ours / released:.2f}"
            harness.print_row(f"{puzzle} {recipe}", options, *times, *peaks)


if __name__ == "__main__":
    main()
