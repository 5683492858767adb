"""Knight at times too far to step: how many boards are proved within a budget, and how soon."""

import json
import statistics
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import harness
from harness import Job, duration, gridsmith
from knight import FAMILIES, RANDOM, Family, write_surviving

BUDGET_SECONDS = 3
UNDECIDED = 3  # The exit code.

Squares = set[tuple[int, int]]


@dataclass(frozen=True)
class Result:
    seconds: float
    certain: Squares
    possible: Squares

    def is_proved(self) -> bool:
        return self.certain == self.possible


def solve(job: Job, output: Path) -> Result:
    seconds = harness.run(job, output)
    answer = json.loads(output.read_text())
    members = ("squares", "squares") if answer["proved"] else ("certain", "possible")
    certain, possible = ({(row, column) for row, column in answer[member]} for member in members)
    return Result(seconds, certain, possible)


def summary(results: Sequence[Result]) -> tuple[str, str]:
    """The boards proved, and the median time of all."""
    proved = sum(result.is_proved() for result in results)
    return f"{proved} of {len(results)}", duration(statistics.median(result.seconds for result in results))


def print_family(folder: Path, side: int, family: Family, boards: int) -> None:
    results = []
    for _ in range(boards):
        board = write_surviving(folder / "board.in", family.rows(side))
        options = ["--json", "--time", 10**18 - RANDOM.randrange(1000), "--budget", BUDGET_SECONDS]
        job = gridsmith("solve", "knight", *options, stdin=board, exit_codes=(0, UNDECIDED))
        results.append(solve(job, folder / "answer.json"))
    harness.print_row(f"{side}x{side}", family, *summary(results))


def main() -> None:
    title = f"Knight, T within 1000 of 10^18, with a budget of {BUDGET_SECONDS} s"
    harness.print_header(title, "board", "family", "proved", "median time")
    with harness.scratch_folder() as folder:
        print_family(folder, 100, Family(2, 100), boards=10)
        print_family(folder, 1000, Family(5, 100), boards=3)
        for family in FAMILIES:
            print_family(folder, 30, family, boards=20)


if __name__ == "__main__":
    main()
