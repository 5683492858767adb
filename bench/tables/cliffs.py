"""Hunts for cliffs: changes one option of a job at a time, and prints the worst ratios of time and peak memory.

Each run draws new boards, unless GRIDSMITH_SEED is set. Python and npm take part if scripts/test-python and
scripts/test-web have left their builds. Every figure is of a whole process, so theirs include the interpreter's start.
"""

import json
import os
import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import harness
from harness import ROOT, Job, duration, gridsmith

SEED = int(os.environ.get("GRIDSMITH_SEED", random.randrange(10**6)))
BUDGET_SECONDS = float(os.environ.get("GRIDSMITH_BUDGET", "3"))
SHOWN_ROWS = 40
# An answer, or a job that was refused or ran out of its budget.
EXIT_CODES = (0, 2, 3)
PYTHON = ROOT / "build" / "python" / "venv" / "bin" / "python"
NPM_COMMAND = ROOT / "build" / "wasm" / "package" / "command.js"

Options = dict[str, object]
# Options that `gen` takes, and of those the ones that `solve` must be told again.
RECIPE = {"family", "size", "distance", "pattern", "states", "torus", "target", "max-period", "density", "leap"}
RULE = {"distance", "pattern", "states", "torus", "target", "leap"}

FLIP_CHANGES: list[Options] = [
    *(Options(holes=holes) for holes in (1, 10, 1000)),
    *(Options(pattern=pattern) for pattern in ("x", "square", "neighbours", "knight", "lines")),
    *(Options(states=states) for states in (3, 4, 6)),
    {"torus": True},
    {"target": "same"},
    {"explain": True},
    {"count": True},
    {"fewest": True},
]
KNIGHT_CHANGES: list[Options] = [
    {"time": 10**18},
    {"max-period": 1000},
    {"leap": "1,4"},
    {"path": "1,1"},
    {"wait": True},
    {"earliest": True},
]
# A puzzle, a job, its small and its large side, and the changes to try.
JOBS: list[tuple[str, Options, tuple[int, int], list[Options]]] = [
    ("flip", {"family": "solvable", "distance": 1}, (50, 1000), FLIP_CHANGES),
    ("flip", {"family": "solvable", "distance": 40}, (50, 300), FLIP_CHANGES),
    ("flip", {"family": "solvable", "distance": 1, "states": 3}, (50, 300), FLIP_CHANGES),
    ("flip", {"family": "solvable", "distance": 1, "fewest": True}, (19, 39), FLIP_CHANGES),
    ("knight", {"family": "survivor", "time": 10**4}, (30, 300), KNIGHT_CHANGES),
    ("even", {}, (50, 1000), [{"fewest": True}, {"density": "2%"}]),
    ("even", {"fewest": True}, (50, 500), [{"density": "2%"}, {"density": "96%"}]),
]

PYTHON_JOB = """
import json, sys, gridsmith
puzzle, board, rule, question = getattr(gridsmith, sys.argv[1]), sys.argv[2], *map(json.loads, sys.argv[3:])
try:
    puzzle.solve(puzzle.read(board, **rule), **question)
except (gridsmith.BudgetError, gridsmith.LimitError):
    sys.exit(3)
"""


def flags(options: Options) -> list[str]:
    return [f"--{name}" if value is True else f"--{name}={value}" for name, value in options.items()]


def write_board(folder: Path, puzzle: str, options: Options) -> Path:
    recipe = {name: value for name, value in options.items() if name in RECIPE}
    if isinstance(holes := options.get("holes"), int) and isinstance(side := recipe.pop("size"), int):
        cells = ["0"] * side**2
        for cell in random.Random(SEED).sample(range(side**2), min(holes, side**2 // 10)):
            cells[cell] = "_"
        recipe["like"] = like = folder / "holes.txt"
        like.write_text("".join(" ".join(cells[row * side : (row + 1) * side]) + "\n" for row in range(side)))
    if puzzle == "flip":
        recipe["format"] = "grid"
    board = folder / "board.txt"
    harness.run(gridsmith("gen", puzzle, "--seed", SEED, *flags(recipe)), board)
    return board


def by_command(puzzle: str, board: Path, rule: Options, question: Options) -> Job | None:
    return gridsmith("solve", puzzle, board, *flags(rule | question), exit_codes=EXIT_CODES)


def by_npm(puzzle: str, board: Path, rule: Options, question: Options) -> Job | None:
    command = ["/usr/bin/env", "node", str(NPM_COMMAND), "solve", puzzle, str(board), *flags(rule | question)]
    return Job(command, exit_codes=EXIT_CODES) if NPM_COMMAND.exists() else None


def by_python(puzzle: str, board: Path, rule: Options, question: Options) -> Job | None:
    # These are other calls there, or take other values.
    if not PYTHON.exists() or {"count", "path", "leap", "time"} & (rule | question).keys():
        return None
    command = [str(PYTHON), "-c", PYTHON_JOB, puzzle, str(board), json.dumps(rule), json.dumps(question)]
    return Job(command, exit_codes=EXIT_CODES)


FRONT_ENDS: dict[str, Callable[[str, Path, Options, Options], Job | None]] = {
    "command": by_command,
    "Python": by_python,
    "npm": by_npm,
}


@dataclass(frozen=True)
class Cost:
    seconds: float
    mebibytes: float


def costs(folder: Path, puzzle: str, options: Options) -> dict[str, Cost]:
    if "pattern" in options:
        options = {name: value for name, value in options.items() if name != "distance"}
    board = write_board(folder, puzzle, options)
    rule = {name: value for name, value in options.items() if name in RULE}
    if puzzle == "flip":
        rule["format"] = "grid"
    question = {name: value for name, value in options.items() if name not in RECIPE | {"holes"}}
    jobs = {name: make(puzzle, board, rule, question | {"budget": BUDGET_SECONDS}) for name, make in FRONT_ENDS.items()}
    return {name: Cost(harness.run(job), harness.peak_mebibytes(job)) for name, job in jobs.items() if job}


def rows(folder: Path) -> Iterator[tuple[float, list[str]]]:
    """The worse of each change's two ratios, and its cells in the table."""
    for puzzle, job, sides, changes in JOBS:
        for base in (job | {"size": side} for side in sides):
            before = costs(folder, puzzle, base)
            for change in (change for change in changes if base | change != base):
                for front_end, after in costs(folder, puzzle, base | change).items():
                    if front_end not in before:
                        continue
                    slower = after.seconds / before[front_end].seconds
                    larger = after.mebibytes / before[front_end].mebibytes
                    time = "the budget" if after.seconds >= BUDGET_SECONDS else duration(after.seconds)
                    names = [" ".join([puzzle, *flags(base)]), " ".join(flags(change)), front_end]
                    yield max(slower, larger), [*names, time, f"{slower:.1f}x", f"{larger:.1f}x"]


def main() -> None:
    title = f"The worst changes of one option, with seed {SEED} and a budget of {BUDGET_SECONDS} s"
    with harness.scratch_folder() as folder:
        worst = sorted(rows(folder), reverse=True)[:SHOWN_ROWS]
    harness.print_header(title, "job", "change", "through", "time", "slower", "more memory")
    for _, cells in worst:
        harness.print_row(*cells)


if __name__ == "__main__":
    main()
