"""Knight at contest size: the worst boards, and families of random ones."""

import random
import statistics
from dataclasses import dataclass
from pathlib import Path

import harness
from harness import baseline, duration, gridsmith

RANDOM = random.Random(1)
SIDE = 30
BOARDS = 20
WHEEL_SECONDS = (840, 315)  # On each colour, periods that divide this cost the sieve nothing.

Rows = list[list[int]]


@dataclass(frozen=True)
class Family:
    """This share of the squares has period 1, and the rest are uniform in 1..longest."""

    percent_ones: int
    longest: int

    def __str__(self) -> str:
        return f"{self.percent_ones}% ones, the rest to {self.longest:,}"

    def rows(self, side: int) -> Rows:
        return [
            [1 if RANDOM.random() * 100 < self.percent_ones else RANDOM.randint(1, self.longest) for _ in range(side)]
            for _ in range(side)
        ]


FAMILIES = [
    Family(0, 12),
    Family(20, 30),
    Family(15, 1000),
    Family(30, 1000),
    Family(30, 10**6),
    Family(30, 10**9),
    Family(20, 10**4),
    Family(10, 100),
    Family(10, 300),
]


def write_surviving(path: Path, rows: Rows) -> Path:
    """Starts the knight in a pocket in the corner, with T = 10^6."""
    rows[0][0] = rows[1][2] = 1
    return harness.write_board(path, f"{len(rows)} 1000000\n1 1", rows)


def sieve_loader(percent_ones: int) -> Rows:
    """A board that defeats the shortcuts and gives the sieve the most to do.

    The squares of one colour in every fourth row get the shortest distinct periods that are off the wheel. Ones on a
    single colour make long chains without making pockets, and a pocket in each corner is hard to rule out.
    """
    rows = [[1] * SIDE for _ in range(SIDE)]
    for colour in (0, 1):
        for strip in range(4):
            cells = [(r, c) for r in range(strip, SIDE, 4) for c in range(SIDE) if (r + c) % 2 == colour]
            cells = [cell for cell in cells if colour == 0 or RANDOM.random() * 100 >= percent_ones]
            RANDOM.shuffle(cells)
            off_the_wheel = (k for k in range(2 + colour, 1000, 2) if WHEEL_SECONDS[colour] % k)
            for (row, column), period in zip(cells, off_the_wheel, strict=False):
                rows[row][column] = period
    for row, column in [(29, 29), (28, 27), (0, 28), (2, 27), (28, 0), (27, 2)]:
        rows[row][column] = 1
    return rows


@dataclass(frozen=True)
class Seconds:
    ours: float
    one_thread: float
    baseline: float


def side_by_side(board: Path, rounds: int) -> Seconds:
    ours = gridsmith("solve", "knight", stdin=board)
    jobs = [ours, gridsmith("solve", "knight", "--threads", 1, stdin=board), baseline("knight", stdin=board)]
    harness.require(len({harness.output_of(job) for job in jobs}) == 1, "knight disagrees with its peers")
    return Seconds(*harness.median_seconds(jobs, rounds))


def worst_boards(path: Path) -> None:
    title = "Knight, boards built to defeat the shortcuts and load the sieve: the worst of 4, by medians of 7 runs"
    harness.print_header(
        title, "ones on the odd colour", "gridsmith", "--threads 1", "baseline", "baseline / gridsmith"
    )
    for percent_ones in (20, 30, 40, 60):
        timings = [side_by_side(write_surviving(path, sieve_loader(percent_ones)), rounds=7) for _ in range(4)]
        worst = min(timings, key=lambda seconds: seconds.baseline / seconds.ours)
        durations = map(duration, (worst.ours, worst.one_thread, worst.baseline))
        harness.print_row(f"{percent_ones}%", *durations, f"{worst.baseline / worst.ours:.1f}x")


def random_boards(path: Path) -> None:
    title = f"Knight, {BOARDS} boards of 30x30 a family at T = 10^6: geometric means of the speed-up"
    harness.print_header(title, "family", "to the baseline", "to --threads 1")
    for family in FAMILIES:
        timings = [side_by_side(write_surviving(path, family.rows(SIDE)), rounds=1) for _ in range(BOARDS)]
        to_baseline = statistics.geometric_mean(seconds.baseline / seconds.ours for seconds in timings)
        to_one_thread = statistics.geometric_mean(seconds.one_thread / seconds.ours for seconds in timings)
        harness.print_row(family, f"{to_baseline:.0f}x", f"{to_one_thread:.2f}x")


def main() -> None:
    with harness.scratch_folder() as folder:
        worst_boards(folder / "board.in")
        random_boards(folder / "board.in")


if __name__ == "__main__":
    main()
