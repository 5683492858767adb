"""Even in the fewest moves: beside LEMON, as the board grows, and on the boards that are hardest for matching."""

import random
from collections.abc import Callable
from pathlib import Path

import harness
from harness import Job, baseline, duration, gridsmith

RANDOM = random.Random(1)
SMALL, TENFOLD, LARGE = 500, 1581, 4000

IsOdd = Callable[[int, int], bool]


def percent_odd(percent: int) -> IsOdd:
    return lambda _row, _column: RANDOM.random() * 100 < percent


def write(folder: Path, name: str, rows: int, columns: int, is_odd: IsOdd) -> Path:
    cells = ((int(is_odd(row, column)) for column in range(columns)) for row in range(rows))
    return harness.write_board(folder / f"{name}.in", f"{rows} {columns}", cells)


def fewest(board: Path) -> Job:
    return gridsmith("solve", "even", "--fewest", stdin=board)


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


def growth(folder: Path) -> None:
    """One board's time varies by half with its seed, so each figure is a mean over three boards."""
    sides = (SMALL, TENFOLD)
    harness.print_header("Even, fewest moves, ten times the cells", "odd", *(f"{n} x {n}" for n in sides), "ratio")
    for percent in (2, 50, 90):
        times = [
            harness.median_seconds([fewest(write(folder, str(n), n, n, percent_odd(percent))) for n in sides], 3)
            for _ in range(3)
        ]
        small, large = (sum(column) / len(times) for column in zip(*times))
        harness.print_row(f"{percent}%", duration(small), duration(large), f"{large / small:.1f}x")


def hard_boards(folder: Path) -> None:
    side = TENFOLD
    boards: list[tuple[str, int, int, IsOdd]] = [
        ("half odd", LARGE, LARGE, percent_odd(50)),
        ("96% odd", side, side, percent_odd(96)),
        ("all odd", side, side, percent_odd(100)),
        ("checkerboard", side, side, lambda row, column: (row + column) % 2 == 0),
        ("stripes", side, side, lambda row, _column: row % 2 == 0),
        ("two far corners", side, side, lambda row, column: row == column and row in (0, side - 1)),
        ("odd clusters far apart", side, side, lambda row, column: row % 528 < 131 and column % 528 < 131),
        ("one row, half odd", 1, side * side, percent_odd(50)),
        ("two rows, half odd", 2, side * side // 2, percent_odd(50)),
        (
            "lattice of period 2 with 4% holes",
            side,
            side,
            lambda row, column: row % 2 == 0 and column % 2 == 0 and RANDOM.random() < 0.96,
        ),
    ]
    harness.print_header("Even, fewest moves, hard boards", "board", "size", "time", "a cell", "bytes a cell")
    for name, rows, columns, is_odd in boards:
        job = fewest(write(folder, "hard", rows, columns, is_odd))
        seconds = harness.run(job)
        cells = rows * columns
        memory = harness.peak_mebibytes(job) * 2**20 / cells
        harness.print_row(
            name, f"{rows:,} x {columns:,}", duration(seconds), f"{seconds / cells * 1e9:.0f} ns", f"{memory:.0f}"
        )


def main() -> None:
    with harness.scratch_folder() as folder:
        beside_lemon(folder)
        growth(folder)
        hard_boards(folder)


if __name__ == "__main__":
    main()
