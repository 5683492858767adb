"""Scores the test sets against mutants of the reference solutions and the baselines: docs/reference/test-sets.md."""

import argparse
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from bundle import ROOT, build
from mutations import Mutant, mutants

PUZZLES = ["knight", "flip", "even"]
TIME_LIMIT = 2.0


@dataclass(frozen=True)
class Case:
    stem: str
    subtasks: frozenset[str]
    # Empty if it is drawn, and no test of the set.
    name: str


def write_cases(puzzle: str, options: argparse.Namespace) -> tuple[list[str], list[Case]]:
    """The subtasks' limits; and the tests of the set, followed by the drawn inputs."""
    command = [options.cases, puzzle, options.cache, str(options.seed), str(options.rounds)]
    if options.tests:
        command.append(options.tests)
    subtasks, *rows = (line.split("\t") for line in subprocess.check_output(command, text=True).splitlines())
    return subtasks, [
        Case(stem, frozenset(limits for limits, mark in zip(subtasks, marks, strict=True) if mark == "1"), name)
        for stem, marks, name in rows
    ]


class Examiner:
    """Runs the mutants in one binary, and keeps the results beside it. Number 0 is the original."""

    def __init__(self, puzzle: str, binary: Path) -> None:
        self.log = binary.with_suffix(".results").open("a+", buffering=1)
        self.log.seek(0)
        self.results = {key: answer for key, _, answer in (line.partition(":") for line in self.log)}
        pipe = subprocess.PIPE
        self.host = subprocess.Popen([binary, puzzle], cwd=binary.parent, stdin=pipe, stdout=pipe, text=True)

    def run(self, number: int, case: Case, limit: float) -> tuple[str, float]:
        key = f"{number} {case.stem}"
        if key not in self.results:
            assert self.host.stdin
            assert self.host.stdout
            print(key, limit, file=self.host.stdin, flush=True)
            self.results[key] = self.host.stdout.readline() or sys.exit("the host has stopped")
            self.log.write(f"{key}:{self.results[key]}")
        verdict, seconds = self.results[key].split()
        return verdict, float(seconds)

    def original_seconds(self, case: Case) -> float:
        verdict, seconds = self.run(0, case, TIME_LIMIT)
        if verdict != "accepted":
            sys.exit(f"the original gets `{verdict}` on {case.stem}.in")
        return seconds

    def passes(self, number: int, case: Case) -> bool:
        # Many mutants never end, and would take most of the time under the full limit.
        limit = min(TIME_LIMIT, 0.1 + 20 * self.original_seconds(case))
        return self.run(number, case, limit)[0] == "accepted"

    def first_failures(self, number: int, cases: list[Case]) -> dict[str, Case]:
        """By subtask. A case is run only if some subtask that admits it has no failure yet."""
        failures: dict[str, Case] = {}
        for case in cases:
            open_subtasks = case.subtasks.difference(failures)
            if open_subtasks and not self.passes(number, case):
                failures |= dict.fromkeys(open_subtasks, case)
        return failures

    def close(self) -> None:
        self.log.close()
        self.host.communicate()


def examine(puzzle: str, program: Path, cases: list[Case], cache: Path) -> Iterator[tuple[Mutant, dict[str, Case]]]:
    """Each mutant that compiles, with its first failure in each subtask: a test of the set, if it fails any."""
    source = program.read_text()
    candidates = mutants(source)
    binary, valid = build([source, *(mutant.source for mutant in candidates)], cache)
    examiner = Examiner(puzzle, binary)
    try:
        cheapest_first = sorted(cases, key=lambda case: (not case.name, examiner.original_seconds(case)))
        for number in valid[1:]:
            yield candidates[number - 1], examiner.first_failures(number, cheapest_first)
    finally:
        examiner.close()


def score(puzzle: str, options: argparse.Namespace) -> int:
    """Prints a row for each subtask, tells of each escape, and returns their number."""
    subtasks, cases = write_cases(puzzle, options)
    total = 0
    caught: Counter[str] = Counter()
    escaped: Counter[str] = Counter()
    for program in (f"src/{puzzle}/kit/programs/solution.cpp", f"bench/baselines/{puzzle}.cpp"):
        for mutant, failures in examine(puzzle, ROOT / program, cases, options.cache):
            total += 1
            caught.update(failures.keys())
            where = f"{program}:{mutant.line_number}: {mutant.kind}: {mutant.line}"
            if options.unseen and not failures:
                print(f"unseen: {where}", file=sys.stderr)
            for limits, case in failures.items():
                if not case.name:
                    escaped[limits] += 1
                    print(f"escaped ({limits}): {where}\n  it fails {options.cache / case.stem}.in", file=sys.stderr)
    for limits in subtasks:
        print(f"| {puzzle} | {limits} | {total} | {caught[limits]} | {caught[limits] - escaped[limits]} |", flush=True)
    return escaped.total()


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="scripts/mutants", description=__doc__)
    parser.add_argument("puzzles", nargs="*", metavar="PUZZLE", default=PUZZLES, help="default all")
    parser.add_argument("--seed", type=int, default=1, help="of the drawn inputs")
    parser.add_argument("--rounds", type=int, default=1, help="each draws 350 inputs for each subtask")
    parser.add_argument("--tests", metavar="DIR", help="try these inputs as further tests of one puzzle")
    parser.add_argument("--unseen", action="store_true", help="list the mutants that no input shows to be wrong")
    parser.add_argument("--cases", type=Path, default=ROOT / "build/release/tests/mutant_cases", help=argparse.SUPPRESS)
    parser.add_argument("--cache", type=Path, default=ROOT / "build/mutants", help="keeps binaries and results")
    return parser.parse_args()


def main() -> int:
    options = read_options()
    options.cache = options.cache.resolve()
    options.cache.mkdir(parents=True, exist_ok=True)
    print("| puzzle | subtask | mutants | shown wrong | of those, fail the subtask |\n|---|---|--:|--:|--:|")
    escapes = sum(score(puzzle, options) for puzzle in options.puzzles)
    return 1 if escapes else 0


if __name__ == "__main__":
    sys.exit(main())
