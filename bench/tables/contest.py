"""Contest-size boards of the three puzzles, beside the baselines."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import harness
from harness import baseline, gridsmith

RANDOM = random.Random(1)


@dataclass(frozen=True)
class Result:
    board: str
    ours: float
    theirs: float
    mebibytes: float

    def ratio(self) -> float:
        return self.theirs / self.ours


def measure(puzzle: str, name: str, board: Path, rounds: int = 21) -> Result:
    ours, theirs = gridsmith("solve", puzzle, stdin=board), baseline(puzzle, stdin=board)
    output, answer = board.with_suffix(".out"), board.with_suffix(".ans")
    harness.run(ours, output)
    harness.run(theirs, answer)
    harness.run(gridsmith("check", puzzle, board, output, answer))
    our_seconds, their_seconds = harness.median_seconds([ours, theirs], rounds)
    return Result(name, our_seconds, their_seconds, harness.peak_mebibytes(ours))


def report(puzzle: str, result: Result, target: str) -> None:
    times = map(harness.duration, (result.ours, result.theirs))
    harness.print_row(puzzle, result.board, *times, f"{result.ratio():.1f}x", target, f"{result.mebibytes:.1f} MiB")


def surviving_knight(path: Path, period: Callable[[int], int]) -> Path:
    """Draws boards until the knight lives to the end. `period` is given a square's colour; the start's is 0."""
    while True:
        rows = [[period((row + column) % 2) for column in range(30)] for row in range(30)]
        harness.write_board(path, "30 1000000\n15 15", rows)
        if harness.output_of(gridsmith("solve", "knight", path)) != "0\n":
            return path


def ones_or_up_to(share: float, highest: int) -> Callable[[int], int]:
    return lambda _: 1 if RANDOM.random() < share else RANDOM.randint(1, highest)


def knight_rows(path: Path) -> None:
    families: dict[str, Callable[[int], int]] = {
        "small: K in 1..12": ones_or_up_to(0, 12),
        "mixed: 10% ones, the rest to 100": ones_or_up_to(0.1, 100),
        "mixed: 15% ones, the rest to 1000": ones_or_up_to(0.15, 1000),
        "huge: 30% ones, the rest to 10^9": ones_or_up_to(0.3, 10**9),
        "mixed: 8% ones, the rest to 40": ones_or_up_to(0.08, 40),
        "ones on one colour, 2..300 on the other": lambda colour: 1 if colour else RANDOM.randint(2, 300),
    }
    for name, period in families.items():
        results = [measure("knight", name, surviving_knight(path, period), rounds=5) for _ in range(5)]
        report("knight", min(results, key=Result.ratio), "6x")


def flip_rows(path: Path) -> None:
    results = []
    for distance in range(41):
        presses = [(row, column) for row in range(20) for column in range(20) if RANDOM.random() < 0.5]
        rows = [
            [sum(abs(row - r) + abs(column - c) <= distance for r, c in presses) % 2 for column in range(20)]
            for row in range(20)
        ]
        board = harness.write_board(path, f"20 {distance}", rows)
        results.append(measure("flip", f"solvable, the worst D ({distance})", board))
    report("flip", min(results, key=Result.ratio), "1.2x")


def even_rows(path: Path) -> None:
    families: dict[str, Callable[[int], int]] = {
        "half the cells odd": lambda _: RANDOM.randint(0, 9),
        "all odd": lambda _: RANDOM.randrange(1, 10, 2),
        "the first column odd: the most moves": lambda column: RANDOM.randrange(0, 10, 2) + (column == 0),
    }
    for name, coins in families.items():
        board = harness.write_board(path, "500 500", (map(coins, range(500)) for _ in range(500)))
        report("even", measure("even", name, board), "12x")


def main() -> None:
    harness.print_header("Contest size", "puzzle", "board", "gridsmith", "baseline", "ratio", "target", "peak memory")
    with harness.scratch_folder() as folder:
        for rows in (knight_rows, flip_rows, even_rows):
            rows(folder / "board.in")


if __name__ == "__main__":
    main()
