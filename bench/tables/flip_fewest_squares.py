"""Flip in the fewest presses on the contest's 20x20 board, at every distance."""

import statistics
from pathlib import Path

import harness
from flip_fewest import fewest, nullity_of, timed, write_solvable_board

SIDE = 20
BOARDS = 5
ROUNDS = 3


def print_distance(folder: Path, distance: int) -> None:
    ours = []
    for seed in range(BOARDS):
        job = fewest(write_solvable_board(folder / "board.in", SIDE, distance, seed))
        ours.append(timed(job, folder, ROUNDS))
    harness.print_row(
        distance,
        nullity_of("--size", SIDE, "--distance", distance),
        f"{sum(answer.proved() for answer in ours)} of {BOARDS}",
        harness.duration(statistics.median(answer.seconds for answer in ours)),
        harness.duration(max(answer.seconds for answer in ours)),
    )


def main() -> None:
    title = f"Flip, fewest: {BOARDS} random solvable {SIDE}x{SIDE} boards for each D"
    harness.print_header(title, "D", "nullity", "proved", "median", "slowest")
    with harness.scratch_folder() as folder:
        for distance in range(2 * SIDE - 1):
            print_distance(folder, distance)


if __name__ == "__main__":
    main()
