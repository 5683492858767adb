"""Even in the fewest moves, on lattices of odd cells with holes: the boards that are hardest for matching."""

import statistics
from pathlib import Path

import harness
from even_fewest import MEDIUM, RANDOM, IsOdd, fewest, percent_odd, write
from harness import duration


def slanted_lattice(slope: int, period: int) -> IsOdd:
    return lambda row, column: (row + slope * column) % period == 0 and RANDOM.random() < 0.98


def square_lattice(period: int) -> IsOdd:
    return lambda row, column: row % period == 0 and column % period == 0 and RANDOM.random() < 0.98


# The slowest found among all slopes with periods up to 20, and square lattices. Each has 2% of its cells missing.
LATTICES = {
    "(r + 2c) % 5 = 0": slanted_lattice(2, 5),
    "(r + 3c) % 10 = 0": slanted_lattice(3, 10),
    "(r + c) % 3 = 0": slanted_lattice(1, 3),
    "r % 3 = c % 3 = 0": square_lattice(3),
}


def lattices(folder: Path) -> None:
    title = f"Even, fewest moves, {MEDIUM} x {MEDIUM} lattices with 2% missing (mean of 4 boards)"
    harness.print_header(title, "odd", "time", "to a random board")
    random_seconds = 0.0
    for name, is_odd in ({"half, at random": percent_odd(50)} | LATTICES).items():
        jobs = (fewest(write(folder, "lattice", MEDIUM, MEDIUM, is_odd)) for _ in range(4))
        ours = statistics.mean(map(harness.run, jobs))
        random_seconds = random_seconds or ours
        to_random = ours / random_seconds
        harness.print_row(name, duration(ours), f"{to_random:.1f}x")


def main() -> None:
    with harness.scratch_folder() as folder:
        lattices(folder)


if __name__ == "__main__":
    main()
