"""Solving and checking."""

from __future__ import annotations

import math
from collections.abc import Collection, Iterable
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike

from gridsmith import _core
from gridsmith._files import output_of
from gridsmith._keywords import FlipGame, FlipQuestion, FlipSolving, Lights, Running, Searching, call_of, takes
from gridsmith._results import MOST_CELLS_DRAWN, Verdict
from gridsmith._types import Bytes, Path, Size
from gridsmith.flip._problem import Problem, counters_of, game_of
from gridsmith.flip._solutions import Batch, Solution

if TYPE_CHECKING:
    from typing_extensions import Unpack


@takes(FlipSolving)
def solve(lights: Problem | Lights, **keywords: Unpack[FlipSolving]) -> Solution:
    """Finds presses that reach the target; with `fewest`, as few as can be, by default within 10 s.

    `explain` asks for a proof if there are none. The module's own help describes the rule's keywords.

    >>> solve(np.ones((5, 5), int), fewest=True).presses.sum().item()
    15
    >>> solve([[1, 0]], explain=True)
    Solution(solvable=False, proof=[[1, 1]])
    """
    if counted := counters_of(lights, keywords):
        machine, call = counted
        return Solution(*machine.solve(call), None)
    game, call = game_of(lights, keywords)
    return Solution(*game.solve(call), game if game.cells <= MOST_CELLS_DRAWN else None)


@takes(FlipSolving)
def solve_buttons(lights: Lights, buttons: Iterable[Collection[int]] | None = None, **keywords: Any) -> Solution:
    """As `solve`, for a row of lights and `buttons`, a `matrix` or the `edges` of a graph.

    >>> solve_buttons([1, 0, 1], [[0, 1], [1, 2]]).presses.tolist()
    [1, 1]
    >>> solve_buttons([0, 0, 0], edges=[(0, 1), (1, 2)], target="on").presses.tolist()
    [0, 1, 0]
    """
    if buttons is None and all(keywords.get(name) is None for name in ("matrix", "edges", "graph")):
        raise TypeError("give one of buttons, matrix, edges and graph")
    return solve(lights, buttons=buttons, **keywords)


@takes(FlipSolving)
def check(
    lights: Problem | Lights, output: str | bytes | Path | ArrayLike | None, **keywords: Unpack[FlipSolving]
) -> Verdict:
    """Judges a program's output, as text or a `pathlib.Path`; or an array like `Solution.presses`, or None.

    >>> check([[1, 1]], [[0, 1]]).status
    'accepted'
    >>> check([[1, 1]], "Impossible").status
    'wrong'
    """
    game, call = counters_of(lights, keywords) or game_of(lights, keywords)
    return game.check(output_of(output), call)


def _dark(size: Size, symbols: str | None) -> Lights:
    """Lights in their first state: a row of so many, or a grid."""
    if not symbols:
        return np.zeros(size, bool)
    return symbols[0] * size if isinstance(size, int) else np.full(size, symbols[0])


class Solver:
    """Solves many boards under one rule and target, which it factors once. Any number of threads may share it.

    `size` is one side, rows and columns, or a Problem to copy. With `buttons`, `matrix` or `edges`, one number
    is that of the lights. A `game` or a `graph` brings its own size.

    >>> solver = Solver((5, 5), states=3)
    >>> solver.count(np.ones((5, 5), int))
    27
    """

    __slots__ = ("_solver",)

    @takes(FlipGame)
    def __init__(self, size: Size | Problem | None = None, **keywords: Unpack[FlipGame]) -> None:
        if isinstance(size, Problem):
            model, _ = game_of(size, keywords)
        elif size is not None and any(keywords.get(name) is not None for name in ("buttons", "matrix", "edges")):
            model, _ = game_of(_dark(size, keywords.get("symbols")), keywords)
        else:
            model, _ = game_of(None, {"size": size, **keywords})
        usual_symbols = None if isinstance(size, Problem) else "".join(model.symbols) or None
        self._solver = _core.FlipSolver(model, keywords.get("symbols") or usual_symbols, keywords.get("hole"))

    @takes(FlipQuestion)
    def solve(self, lights: Lights, **keywords: Unpack[FlipQuestion]) -> Solution:
        """As `gridsmith.flip.solve`."""
        game = self._solver.game(lights)
        found = self._solver.solve(game, call_of("flip", keywords))
        return Solution(*found, game if game.cells <= MOST_CELLS_DRAWN else None)

    @takes(Searching)
    def solve_many(self, boards: ArrayLike | Iterable[Lights], **keywords: Unpack[Searching]) -> Batch:
        """Solves the boards along the first axis. Where several solutions are as good, it may not pick that of `solve`.

        >>> Solver((1, 2)).solve_many([[[0, 0]], [[0, 1]], [[1, 1]]]).solvable.tolist()
        [True, False, True]
        """
        return Batch(*self._solver.solve_many(boards, call_of("flip", keywords)))

    @takes(Searching)
    def count(self, lights: Lights, **keywords: Unpack[Searching]) -> int:
        """The number of solutions, or of the shortest ones.

        >>> Solver(79).count(np.ones((79, 79), int)) == 2**64
        True
        """
        powers = self._solver.count(self._solver.game(lights), call_of("flip", keywords))
        return math.prod(base**exponent for base, exponent in powers)

    @takes(Searching)
    def all(self, lights: Lights, **keywords: Unpack[Searching]) -> Bytes:
        """Every solution, or every shortest one, in ascending order. Raises LimitError for more than a million.

        >>> Solver((1, 2)).all([[1, 1]]).tolist()
        [[[0, 1]], [[1, 0]]]
        """
        return self._solver.all(self._solver.game(lights), call_of("flip", keywords))

    @takes(Running)
    def quiet_patterns(self, **keywords: Unpack[Running]) -> Bytes:
        """As few sets of presses as generate all those that keep a solved board solved.

        >>> Solver(5).quiet_patterns().shape
        (2, 5, 5)
        """
        return self._solver.quiet_patterns(call_of("flip", keywords))

    @takes(Running)
    def nullity(self, **keywords: Unpack[Running]) -> int:
        """The number of quiet patterns, without making them.

        >>> [Solver(side).nullity() for side in range(1, 10)]
        [0, 0, 0, 4, 2, 0, 0, 0, 8]
        """
        return self._solver.nullity(call_of("flip", keywords))
