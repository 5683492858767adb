"""Where can a knight be after T seconds, and how soon, if a square opens only at multiples of its period?"""

from __future__ import annotations

import dataclasses
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, TypeAlias

from numpy.typing import ArrayLike

from gridsmith import _core
from gridsmith._files import file_of, output_of, saved
from gridsmith._keywords import KnightDrawing, KnightReading, KnightRule, KnightSolving, call_of, takes
from gridsmith._results import MOST_CELLS_DRAWN, BudgetError, Record, Result, Verdict
from gridsmith._types import Bools, Integers, Pair, Path, Size

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = ["Answer", "Problem", "check", "generate", "read", "solve", "write"]

Periods: TypeAlias = ArrayLike | Sequence[Sequence[int | None]]


@dataclasses.dataclass(frozen=True, slots=True, eq=False, repr=False)
class Problem(Record):
    """A board with its start, time and rule, as `read` and `generate` return it. A file may also state a question.

    If the board has walls, `periods` is a masked array.
    """

    NOT_OPTIONS: ClassVar[tuple[str, ...]] = ("periods",)

    periods: Integers
    start: tuple[int, int]
    time: int
    leap: tuple[int, int] = (1, 2)
    path: tuple[int, int] | None = None
    wait: bool = False
    earliest: bool = False


@dataclasses.dataclass(frozen=True, slots=True, eq=False, repr=False)
class Answer(Result):
    """The squares that the knight can be on. They hold all of `certain`, and lie within `possible`.

    `path` has a row for each second, if a route was asked for and there is one. With `earliest=True`, the squares are
    those that it can reach by then, and `earliest` has the first second on each of them. The others are masked.
    """

    proved: bool
    certain: Bools
    possible: Bools
    path: Integers | None
    _drawn: tuple[_core.KnightBoard, Pair | None] | None
    earliest: Integers | None = None

    @property
    def squares(self) -> Bools:
        """The exact set. Raises BudgetError unless it is `proved`."""
        if not self.proved:
            raise BudgetError("the squares are not proved; see .certain and .possible, or raise budget=")
        return self.certain

    def _printed(self) -> dict[str, Any]:
        if not self.proved:
            return self._members()
        found = {"squares": self.certain} if self.earliest is None else {"earliest": self.earliest}
        return found | ({} if self.path is None else {"path": self.path})

    def _repr_svg_(self) -> str | None:
        if self._drawn is None or not self.proved:
            return None
        board, path = self._drawn
        return _from_state(_state_of(board), path).draw()


def _board_of(periods: Problem | Periods, keywords: Mapping[str, Any]) -> tuple[_core.KnightBoard, _core.Call]:
    problem = periods if isinstance(periods, Problem) else None
    call = call_of("knight", keywords, problem)
    return _core.KnightBoard(periods if problem is None else problem.periods, call), call


def _state_of(board: _core.KnightBoard) -> tuple[Any, ...]:
    return dataclasses.astuple(Problem(**board.members()))


def _from_state(state: tuple[Any, ...], path: Pair | None = None) -> _core.KnightBoard:
    return _board_of(Problem(*state), {"path": path})[0]


@takes(KnightSolving)
def solve(periods: Problem | Periods, **keywords: Unpack[KnightSolving]) -> Answer:
    """Finds the squares that the knight can be on at second `time`, up to 10**18.

    A period that is None or masked is a wall. `leap` is (1, 2) by default, and `wait` lets the knight stay where it is.
    `earliest` asks how soon it can be on each square. `path` asks for one route to that square too, of up to 10**9
    seconds. Keywords override what a Problem says.

    >>> import numpy as np
    >>> answer = solve([[1, 1, 1], [1, 1, 2], [1, 1, 1]], start=(0, 0), time=2, path=(0, 2))
    >>> np.argwhere(answer.squares).tolist()
    [[0, 0], [0, 2]]
    >>> answer.path.tolist()
    [[0, 0], [2, 1], [0, 2]]
    >>> solve([[1, 5, 3, None]], start=(0, 0), time=100, leap=(0, 1), wait=True, earliest=True).earliest.tolist()
    [[0, 5, 6, None]]
    """
    board, call = _board_of(periods, keywords)
    proved, certain, possible, route, earliest = board.solve(call)
    drawn = (board, None if route is None else route[-1]) if certain.size <= MOST_CELLS_DRAWN else None
    return Answer(proved, certain, possible, route, drawn, earliest)


@takes(KnightSolving)
def check(
    periods: Problem | Periods, output: str | bytes | Path | Periods | None, **keywords: Unpack[KnightSolving]
) -> Verdict:
    """Judges a program's output, as text or a `pathlib.Path`; or an array like `squares`, `earliest` or `path`.

    >>> check([[1, 1, 1], [1, 1, 1]], "1\\n2 3\\n", start=(0, 0), time=1).status
    'accepted'
    """
    board, call = _board_of(periods, keywords)
    return board.check(output_of(output), call)


@takes(KnightReading)
def read(file: Path | None = None, *, text: str | bytes | None = None, **keywords: Unpack[KnightReading]) -> Problem:
    """Reads a file, or `text`, as the command does. Its notes become warnings.

    >>> read(text="1,2\\n3,4\\n", format="grid", start=(0, 0), time=5).periods.tolist()
    [[1, 2], [3, 4]]
    """
    return Problem(**_core.read_knight(file_of(file, text), call_of("knight", keywords)))


@takes(KnightRule)
def write(periods: Problem | Periods, file: Path | None = None, **keywords: Unpack[KnightRule]) -> str:
    """Returns the problem file that `read`, the command and the app open, and saves it if `file` is given.

    As in every file of this puzzle, its rows and columns count from 1.

    >>> print(write([[1, 2]], start=(0, 0), time=5), end="")
    {"puzzle":"knight","time":5,"start":[1,1],"periods":[[1,2]]}
    """
    return saved(_board_of(periods, keywords)[0].write(), file)


@takes(KnightDrawing)
def generate(size: Size | None = None, **keywords: Unpack[KnightDrawing]) -> Problem:
    """Makes the board that `gridsmith gen knight` makes of the same options and seed.

    >>> bool(solve(generate(8, family="survivor", time=100, seed=1)).squares.any())
    True
    """
    return Problem(**_core.generate_knight(call_of("knight", {"size": size, **keywords})))
