"""Plain flip on other large boards, and how its time grows."""

from pathlib import Path

import flip
import harness
from harness import duration


def shapes_table(board: Path) -> None:
    flip.print_large_header("Flip, other large boards, fully lit")
    for rows, columns, distance, torus in (
        (200, 200, 3, False),
        (1000, 1000, 10, False),
        (1000, 1000, 100, False),
        (3000, 3000, 100, False),
        (2000, 2000, 3000, False),
        (1, 65_536, 20_000, False),
        (65_536, 3, 1000, False),
        (65_536, 3, 20_000, True),
        (1000, 1000, 100, True),
        (400, 400, 199, True),
    ):
        flip.print_large_row(board, rows, columns, distance, torus)


def growth_table(board: Path) -> None:
    sides = 1000, 3162, 10_000, 31_623
    harness.print_header("Flip at D = 1, with ten times the cells at each step", "edges", *(f"{n:,}" for n in sides))
    for torus in (False, True):
        jobs = (flip.checked_solve(flip.write_bitmap(board, side, side, lit=True), 1, torus) for side in sides)
        times = [duration(*harness.median_seconds([job], 5)) for job in jobs]
        harness.print_row("torus" if torus else "plain", *times)


def largest_table(board: Path) -> None:
    harness.print_header("Flip, too large to repeat: one run", "board", "D", "gridsmith")
    job = flip.checked_solve(flip.write_bitmap(board, 20_000, 20_000, lit=True), 2)
    harness.print_row("20,000 x 20,000", 2, duration(harness.run(job)))


def main() -> None:
    with harness.scratch_folder() as folder:
        for table in (shapes_table, growth_table, largest_table):
            table(folder / "board.pbm")


if __name__ == "__main__":
    main()
