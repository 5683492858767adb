"""Even in the fewest moves: beside LEMON, and on boards of many kinds."""

import random
from collections.abc import Callable
from pathlib import Path

import harness
from harness import Job, baseline, duration, gridsmith

RANDOM = random.Random(1)
SMALL, MEDIUM = 500, 1000

IsOdd = Callable[[int, int], bool]


def percent_odd(percent: int) -> IsOdd:
    return lambda _row, _column: RANDOM.random() * 100 < percent


def write(folder: Path, name: str, rows: int, columns: int, is_odd: IsOdd) -> Path:
    cells = ((int(is_odd(row, column)) for column in range(columns)) for row in range(rows))
    return harness.write_board(folder / f"{name}.in", f"{rows} {columns}", cells)


def fewest(board: Path, threads: int = 1) -> Job:
    return gridsmith("solve", "even", "--fewest", "--threads", threads, stdin=board)


def beside_lemon(folder: Path) -> None:
    harness.print_header("Even, fewest moves", "board", "moves", "gridsmith", "LEMON", "ratio")
    for percent in (50, 2):
        board = write(folder, "small", SMALL, SMALL, percent_odd(percent))
        [ours] = harness.median_seconds([fewest(board)], 9)
        theirs = harness.run(baseline("even_fewest", stdin=board), folder / "lemon.out")
        moves = int(harness.output_of(fewest(board)).split()[0])
        harness.require(moves == int((folder / "lemon.out").read_text()), "LEMON found another count")
        name = f"{SMALL} x {SMALL}, {percent}% odd"
        harness.print_row(name, f"{moves:,}", duration(ours), duration(theirs), f"{theirs / ours:.0f}x")


def million_cells(folder: Path) -> None:
    side = MEDIUM
    boards: list[tuple[str, int, int, IsOdd]] = [
        *((f"{percent}% odd", side, side, percent_odd(percent)) for percent in (2, 20, 50, 90, 96)),
        ("all odd", side, side, percent_odd(100)),
        ("checkerboard", side, side, lambda row, column: (row + column) % 2 == 0),
        ("stripes", side, side, lambda row, _column: row % 2 == 0),
        ("two far corners", side, side, lambda row, column: row == column and row in (0, side - 1)),
        ("odd clusters far apart", side, side, lambda row, column: row % 334 < 83 and column % 334 < 83),
        ("one row, half odd", 1, side * side, percent_odd(50)),
        ("two rows, half odd", 2, side * side // 2, percent_odd(50)),
    ]
    title = "Even, fewest moves, a million cells (median of 5 runs)"
    harness.print_header(title, "board", "size", "time", "bytes a cell")
    for name, rows, columns, is_odd in boards:
        job = fewest(write(folder, "other", rows, columns, is_odd))
        (seconds,) = harness.median_seconds([job], 5)
        memory = harness.peak_mebibytes(job) * 2**20 / (rows * columns)
        size = f"{rows:,} x {columns:,}"
        harness.print_row(name, size, duration(seconds), f"{memory:.0f}")


def main() -> None:
    with harness.scratch_folder() as folder:
        beside_lemon(folder)
        million_cells(folder)


if __name__ == "__main__":
    main()
