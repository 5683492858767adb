"""Flip in the fewest presses at D = 1. No peer proves these, so the yardstick is the budget."""

import json
import random
import statistics
from dataclasses import dataclass
from pathlib import Path

import harness
from harness import Job, gridsmith

OUT_OF_BUDGET = 3
ROUNDS = 3
# OEIS A075464 ends here.
LAST_PUBLISHED_SIDE = 78
# Its nullity is 80, which the default budget does not reach.
FIRST_UNPROVED_SIDE = 123
# A smaller nullity takes a few milliseconds.
LEAST_SHOWN_NULLITY = 24


@dataclass(frozen=True)
class TimedAnswer:
    seconds: float
    presses: int
    lower_bound: int

    def proved(self) -> bool:
        return self.presses == self.lower_bound

    def bounds(self) -> str:
        return str(self.presses) if self.proved() else f"{self.lower_bound} to {self.presses}"


def fewest(*arguments: object) -> Job:
    return gridsmith("solve", "flip", "--fewest", "--json", *arguments, exit_codes=(0, OUT_OF_BUDGET))


def timed(job: Job, folder: Path, rounds: int = 1) -> TimedAnswer:
    """The median time, and the last answer."""
    answer = folder / "answer.json"
    seconds = statistics.median(harness.run(job, answer) for _ in range(rounds))
    fields = json.loads(answer.read_text())
    return TimedAnswer(seconds, fields["count"], fields["lower_bound"])


def nullity_of(*arguments: object) -> int:
    return int(harness.output_of(gridsmith("solve", "flip", *arguments, "--nullity")))


def write_solvable_board(path: Path, side: int, distance: int, seed: int, torus: bool = False) -> Path:
    """Presses each cell with probability one half."""
    generator = random.Random(f"{side} {distance} {seed}")
    presses = [generator.getrandbits(side) for _ in range(side)]

    def gap(first: int, second: int) -> int:
        direct = abs(first - second)
        return min(direct, side - direct) if torus else direct

    def reach(column: int, radius: int) -> int:
        return sum(1 << across for across in range(side) if gap(column, across) <= radius)

    reaches = [[reach(column, radius) for radius in range(distance + 1)] for column in range(side)]

    def light(row: int, column: int) -> int:
        radii = ((down, distance - gap(row, down)) for down in range(side))
        return sum((presses[down] & reaches[column][radius]).bit_count() for down, radius in radii if radius >= 0) % 2

    rows = ([light(row, column) for column in range(side)] for row in range(side))
    return harness.write_board(path, f"{side} {distance}", rows)


def fully_lit(side: int) -> Job:
    return fewest("--size", side, "--distance", 1, "--all-on")


def published_table(folder: Path) -> None:
    title = f"Flip, fewest: D = 1, N up to {LAST_PUBLISHED_SIDE}"
    harness.print_header(title, "N", "nullity", "presses", "fully lit", "a random board")
    others = []
    for side in range(1, LAST_PUBLISHED_SIDE + 1):
        nullity = nullity_of("--size", side, "--distance", 1)
        lit = timed(fully_lit(side), folder, ROUNDS)
        scrambled = timed(fewest(write_solvable_board(folder / "board.in", side, 1, 0)), folder, ROUNDS)
        harness.require(lit.proved() and scrambled.proved(), f"N = {side} is not proved")
        slower = max(lit.seconds, scrambled.seconds)
        if nullity < LEAST_SHOWN_NULLITY:
            others.append(slower)
            continue
        times = harness.duration(lit.seconds), harness.duration(scrambled.seconds)
        harness.print_row(side, nullity, lit.presses, *times)
    slowest = f"at most {harness.duration(max(others))}"
    harness.print_row("the others", f"under {LEAST_SHOWN_NULLITY}", "", slowest, slowest)


def further_table(folder: Path) -> None:
    harness.print_header("Flip, fewest: fully lit, D = 1, past the published table", "N", "nullity", "presses", "time")
    others = []
    for side in range(LAST_PUBLISHED_SIDE + 1, FIRST_UNPROVED_SIDE + 1):
        nullity = nullity_of("--size", side, "--distance", 1)
        answer = timed(fully_lit(side), folder)
        if nullity < LEAST_SHOWN_NULLITY and answer.proved():
            others.append(answer.seconds)
        else:
            harness.print_row(side, nullity, answer.bounds(), harness.duration(answer.seconds))
    harness.print_row(
        "the others", f"under {LEAST_SHOWN_NULLITY}", "proved", f"at most {harness.duration(max(others))}"
    )


def main() -> None:
    with harness.scratch_folder() as folder:
        published_table(folder)
        further_table(folder)


if __name__ == "__main__":
    main()
