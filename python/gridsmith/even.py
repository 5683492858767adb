"""Move single coins between neighbours, picking each cell at most once, so that the most cells hold an even number."""

from __future__ import annotations

import dataclasses
from typing import TYPE_CHECKING, Any

from numpy.typing import ArrayLike

from gridsmith import _core
from gridsmith._files import file_of, output_of, saved
from gridsmith._keywords import EvenDrawing, Reading, Searching, call_of, takes
from gridsmith._results import MOST_CELLS_DRAWN, BudgetError, Result, Verdict
from gridsmith._types import Integers, Path, Size

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = ["Solution", "check", "generate", "read", "solve", "write"]


@dataclasses.dataclass(frozen=True, slots=True, eq=False, repr=False)
class Solution(Result):
    """Moves that leave at most one cell odd. Each is a coin's row and column, and then where it goes.

    `best` is always such a list. If the fewest were asked for, no list is shorter than `lower_bound`.
    """

    best: Integers
    lower_bound: int | None
    _coins: Integers | None

    @property
    def proved(self) -> bool:
        """False only if the fewest moves were asked for and the budget ran out."""
        return self.lower_bound in (None, len(self.best))

    @property
    def moves(self) -> Integers:
        """The moves that were asked for. Raises BudgetError unless they are `proved`."""
        if not self.proved:
            raise BudgetError("these moves are not proved the fewest; see .best and .lower_bound, or raise budget=")
        return self.best

    def _printed(self) -> dict[str, Any]:
        return {"moves": self.best} if self.proved else {"proved": False} | self._members()

    def _repr_svg_(self) -> str | None:
        if self._coins is None or not self.proved:
            return None
        return _core.draw_even(self._coins, call_of("even", {"fewest": self.lower_bound is not None}))


@takes(Searching)
def solve(coins: ArrayLike, **keywords: Unpack[Searching]) -> Solution:
    """Finds moves, legal in the order given, that make the most cells even; with `fewest`, as few as can be.

    >>> solve([[1, 2, 3], [0, 2, 2]], fewest=True).moves.tolist()
    [[0, 2, 0, 1], [0, 1, 0, 0]]
    """
    return Solution(*_core.solve_even(coins, call_of("even", keywords), MOST_CELLS_DRAWN))


@takes(Searching)
def check(coins: ArrayLike, output: str | bytes | Path | ArrayLike, **keywords: Unpack[Searching]) -> Verdict:
    """Judges a program's output, as text or a `pathlib.Path`; or an array like `Solution.moves`.

    >>> check([[1, 1]], [[0, 0, 0, 1]]).status, check([[1, 1]], "0").status
    ('accepted', 'wrong')
    """
    return _core.check_even(coins, output_of(output), call_of("even", keywords))


@takes(Reading)
def read(file: Path | None = None, *, text: str | bytes | None = None, **keywords: Unpack[Reading]) -> Integers:
    """Reads the coins in a file, or in `text`, as the command does. Its notes become warnings.

    >>> read(text="2 3\\n1 2 3\\n0 1 1\\n").tolist()
    [[1, 2, 3], [0, 1, 1]]
    """
    return _core.read_even(file_of(file, text), call_of("even", keywords))


def write(coins: ArrayLike, file: Path | None = None) -> str:
    """Returns the problem file that `read`, the command and the app open, and saves it if `file` is given.

    >>> print(write([[1, 2]]), end="")
    {"puzzle":"even","coins":[[1,2]]}
    """
    return saved(_core.write_even(coins), file)


@takes(EvenDrawing)
def generate(size: Size | None = None, **keywords: Unpack[EvenDrawing]) -> Integers:
    """Makes the coins that `gridsmith gen even` makes of the same options and seed.

    >>> (generate((2, 3), family="checkerboard", seed=1) % 2).sum().item()
    3
    """
    return _core.generate_even(call_of("even", {"size": size, **keywords}))
