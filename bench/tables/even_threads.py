"""Even in the fewest moves, on one thread and on two."""

from pathlib import Path

import harness
from even_fewest import fewest, percent_odd, write
from harness import duration

LARGE = 2000


def two_threads(folder: Path) -> None:
    title = f"Even, fewest moves, {LARGE} x {LARGE}, half odd (median of 3 runs)"
    harness.print_header(title, "board", "one thread", "two threads", "speed-up on two")
    for number in range(1, 4):
        board = write(folder, "large", LARGE, LARGE, percent_odd(50))
        one, two = fewest(board, 1), fewest(board, 2)
        harness.require(harness.output_of(one) == harness.output_of(two), "two threads gave other bytes")
        times = harness.median_seconds([one, two], 3)
        harness.print_row(number, *map(duration, times), f"{times[0] / times[1]:.2f}x")


def main() -> None:
    with harness.scratch_folder() as folder:
        two_threads(folder)


if __name__ == "__main__":
    main()
