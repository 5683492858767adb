"""The results of solving."""

import dataclasses
from typing import Any

from gridsmith import _core
from gridsmith._keywords import call_of
from gridsmith._results import BudgetError, Result
from gridsmith._types import Bools, Bytes


@dataclasses.dataclass(frozen=True, slots=True, eq=False, repr=False)
class Solution(Result):
    """How often to press each button, or that no presses will do.

    `best` always reaches the target, unless it is None. If the fewest presses were asked for, no solution has fewer
    than `lower_bound`. `proof` is given for an impossible board if `explain` asked for it: a weight for each light,
    such that no press changes the weighted sum modulo the states, and that sum is not the target's.
    """

    proved: bool
    best: Bytes | None
    lower_bound: int | None
    proof: Bytes | None
    _game: _core.FlipBoard | None

    @property
    def solvable(self) -> bool:
        """Always exact, whatever the budget."""
        return self.best is not None

    @property
    def presses(self) -> Bytes | None:
        """None unless the board is `solvable`. Raises BudgetError if the fewest were asked for and are not `proved`."""
        if not self.proved:
            raise BudgetError("these presses are not proved the fewest; see .best and .lower_bound, or raise budget=")
        return self.best

    def _printed(self) -> dict[str, Any]:
        if self.best is None:
            return {"solvable": False} | ({} if self.proof is None else {"proof": self.proof})
        if self.proved:
            return {"presses": self.best}
        return {"proved": False, "lower_bound": self.lower_bound, "best": self.best}

    def _repr_svg_(self) -> str | None:
        if self._game is None or not self.proved:
            return None
        return self._game.draw(
            call_of("flip", {"fewest": self.lower_bound is not None, "explain": self.proof is not None})
        )


@dataclasses.dataclass(frozen=True, slots=True, eq=False, repr=False)
class Batch(Result):
    """The solutions of many boards, along the first axis. An impossible board has no presses."""

    solvable: Bools
    proved: Bools
    best: Bytes

    @property
    def presses(self) -> Bytes:
        """Raises BudgetError if the fewest were asked for, and are not `proved` for every board."""
        if not self.proved.all():
            raise BudgetError("some presses are not proved the fewest; see .best and .proved, or raise budget=")
        return self.best

    def _printed(self) -> dict[str, Any]:
        return {"solvable": self.solvable, "presses": self.best} if self.proved.all() else self._members()
