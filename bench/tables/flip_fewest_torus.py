"""Flip in the fewest presses on tori of up to 20 a side, at every distance."""

from pathlib import Path

import harness
from flip_fewest import fewest, nullity_of, timed, write_solvable_board
from harness import Job

SIDE = 20
BOARDS = 3
# A quicker board is only counted.
SHOWN_SECONDS = 0.1


def torus_job(folder: Path, side: int, distance: int, seed: int) -> Job:
    return fewest(write_solvable_board(folder / "board.in", side, distance, seed, torus=True), "--torus")


def torus_nullity(side: int, distance: int) -> int:
    return nullity_of("--size", side, "--distance", distance, "--torus")


def largest_table(folder: Path) -> None:
    title = f"Flip, fewest: {BOARDS} random solvable {SIDE}x{SIDE} tori for each D"
    harness.print_header(title, "D", "nullity", "proved", "slowest")
    for distance in range(1, SIDE + 1):
        answers = [timed(torus_job(folder, SIDE, distance, seed), folder) for seed in range(BOARDS)]
        harness.print_row(
            distance,
            torus_nullity(SIDE, distance),
            f"{sum(answer.proved() for answer in answers)} of {BOARDS}",
            harness.duration(max(answer.seconds for answer in answers)),
        )


def smaller_table(folder: Path) -> None:
    title = f"Flip, fewest: a random solvable torus for each smaller side and each D, if over {SHOWN_SECONDS} s"
    harness.print_header(title, "N", "D", "nullity", "presses", "time")
    quick = 0
    for side in range(2, SIDE):
        for distance in range(1, side + 1):
            answer = timed(torus_job(folder, side, distance, 0), folder)
            if answer.proved() and answer.seconds <= SHOWN_SECONDS:
                quick += 1
                continue
            nullity = torus_nullity(side, distance)
            harness.print_row(side, distance, nullity, answer.bounds(), harness.duration(answer.seconds))
    harness.print_row(f"{quick} others", "", "", "proved", f"at most {SHOWN_SECONDS} s")


def main() -> None:
    with harness.scratch_folder() as folder:
        largest_table(folder)
        smaller_table(folder)


if __name__ == "__main__":
    main()
