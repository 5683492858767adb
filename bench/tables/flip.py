"""Plain flip as a whole process: the dearest large boards, the largest bitmap, and the contest's size.

Every time is a median of runs that alternate with those it is compared to.
"""

import random
import shutil
import statistics
from pathlib import Path

import harness
from harness import baseline, duration, gridsmith

RANDOM = random.Random(1)


def write_bitmap(path: Path, rows: int, columns: int, lit: bool) -> Path:
    """Writes a fully lit board, or else a random one."""
    length = rows * ((columns + 7) // 8)
    path.write_bytes(f"P4\n{columns} {rows}\n".encode() + (b"\xff" * length if lit else RANDOM.randbytes(length)))
    return path


def answer_to(board: Path) -> Path:
    return board.with_suffix(".out.pbm")


def checked_solve(board: Path, distance: int, torus: bool = False) -> harness.Job:
    """The job that solves a bitmap into a bitmap, once `check` has accepted its answer."""
    rules = ["--distance", distance, *(["--torus"] if torus else [])]
    job = gridsmith("solve", "flip", board, *rules, "--output-format", "pbm")
    harness.run(job, answer_to(board))
    harness.run(gridsmith("check", "flip", board, answer_to(board), *rules))
    return job


def print_large_header(title: str) -> None:
    harness.print_header(title, "board", "D", "gridsmith", "peak memory")


def print_large_row(board: Path, rows: int, columns: int, distance: int, torus: bool = False) -> None:
    job = checked_solve(write_bitmap(board, rows, columns, lit=True), distance, torus)
    (seconds,) = harness.median_seconds([job], 3)
    name = f"{rows:,} x {columns:,}" + (" torus" if torus else "")
    figures = duration(seconds), f"{harness.peak_mebibytes(job):.0f} MiB"
    harness.print_row(name, f"{distance:,}", *figures)


def dearest_table(board: Path) -> None:
    print_large_header("Flip, the dearest distances, fully lit")
    for side, distance in ((1000, 333), (1000, 999), (8000, 2)):
        print_large_row(board, side, side, distance)


def seconds_to_new_file(job: harness.Job, path: Path) -> float:
    """Freeing the last run's file is no part of the job, so it is not timed."""
    path.unlink(missing_ok=True)
    return harness.run(job, path)


def bitmap_table(board: Path) -> None:
    title = "Flip, 10,000 x 10,000 at D = 1, from a bitmap file to a bitmap file"
    harness.print_header(title, "board", "gridsmith", "cat of the output", "ratio to cat", "peak memory")
    for name, lit in (("fully lit", True), ("random", False)):
        job = checked_solve(write_bitmap(board, 10_000, 10_000, lit), 1)
        jobs = job, harness.Job([str(shutil.which("cat")), str(answer_to(board))])
        samples = [[seconds_to_new_file(each, board.with_suffix(".copy")) for each in jobs] for _ in range(21)]
        ours, copy = map(statistics.median, zip(*samples, strict=True))
        memory = f"{harness.peak_mebibytes(job):.0f} MiB"
        harness.print_row(name, *map(duration, (ours, copy)), f"{ours / copy:.2f}x", memory)


def solvable_rows(side: int, distance: int) -> list[list[int]]:
    presses = [(row, column) for row in range(side) for column in range(side) if RANDOM.random() < 0.5]
    return [
        [sum(abs(row - r) + abs(column - c) <= distance for r, c in presses) % 2 for column in range(side)]
        for row in range(side)
    ]


def contest_size_table(path: Path) -> None:
    """The baseline and the empty process are linked statically, as gridsmith is."""
    times: dict[int, list[float]] = {}
    for distance in range(41):
        board = harness.write_board(path, f"20 {distance}", solvable_rows(20, distance))
        job = gridsmith("solve", "flip", stdin=board)
        jobs = [job, baseline("flip", stdin=board), baseline("empty")]
        times[distance] = harness.median_seconds(jobs, 51)
    columns = "D", "gridsmith", "baseline", "empty process", "baseline's time over ours"
    harness.print_header("Flip, 20 x 20, solvable, D from 0 to 40", *columns)
    ratios = {distance: theirs / ours for distance, (ours, theirs, _) in times.items()}
    ranked = sorted(ratios, key=ratios.__getitem__)
    for name, distance in (("worst", ranked[0]), ("median", ranked[len(ranked) // 2]), ("best", ranked[-1])):
        harness.print_row(f"{distance}, the {name}", *map(duration, times[distance]), f"{ratios[distance]:.2f}x")


def main() -> None:
    with harness.scratch_folder() as folder:
        dearest_table(folder / "board.pbm")
        bitmap_table(folder / "board.pbm")
        contest_size_table(folder / "board.in")


if __name__ == "__main__":
    main()
