"""A game, and how keywords complete one."""

import dataclasses
from collections.abc import Mapping
from typing import Any, ClassVar

import numpy as np

from gridsmith import _core
from gridsmith._keywords import call_of
from gridsmith._results import Record
from gridsmith._types import Bools, Bytes


@dataclasses.dataclass(frozen=True, slots=True, eq=False, repr=False)
class Problem(Record):
    """Lights with their rule, as `read` and `generate` return them. Its members are the keywords of `solve`.

    Under `hex`, the lights and a listed target are tuples of rows, with None for a hole.
    """

    NOT_OPTIONS: ClassVar[tuple[str, ...]] = ("lights", "holes", "par", "solution")

    lights: Bytes
    distance: int | None = None
    pattern: str | tuple[tuple[int, ...], ...] | None = None
    torus: bool = False
    states: int = 2
    target: str | int | Bytes = 0
    holes: Bools | None = None
    buttons: tuple[tuple[int, ...], ...] | None = None
    matrix: tuple[tuple[int, ...], ...] | None = None
    game: str | None = None
    hex: bool = False
    symbols: str | None = None
    counters: bool = False


@dataclasses.dataclass(frozen=True, slots=True, eq=False, repr=False, kw_only=True)
class Level(Problem):
    """A problem with its fewest presses, `par`, and one `solution` of that length."""

    par: int
    solution: Bytes


def game_of(lights: Any, keywords: Mapping[str, Any]) -> tuple[_core.FlipBoard, _core.Call]:
    """The game that lights or a Problem make with these keywords. With no lights, it is a dark board of their size."""
    options = dict(keywords)
    holes, edges = options.pop("holes", None), options.pop("edges", None)
    problem = None
    if isinstance(lights, Problem):
        problem, lights = lights, lights.lights
        holes = problem.holes if holes is None else holes
    if edges is not None:
        if any(options.get(name) is not None for name in ("buttons", "matrix", "graph")):
            raise TypeError("give only one of buttons, matrix, edges and graph")
        count = len(lights) if isinstance(lights, str) else np.size(lights)
        options["graph"] = [*edges, *([light] for light in range(count))]
    call = call_of("flip", options, problem)
    return _core.FlipBoard(lights, holes, call), call


def counters_of(lights: Any, keywords: Mapping[str, Any]) -> tuple[_core.Counters, _core.Call] | None:
    """As `game_of`, or None unless the lights are counters."""
    problem = lights if isinstance(lights, Problem) else None
    counters = keywords.get("counters")
    if counters is False or (counters is None and not (problem and problem.counters)):
        return None
    # A problem always has states, which counters lack.
    call = call_of("flip", {"states": False, **keywords}, problem)
    return _core.Counters(problem.lights if problem else lights, call), call


def _state_of(game: _core.FlipBoard) -> tuple[Any, ...]:
    return dataclasses.astuple(Problem(**game.members()))


def _from_state(state: tuple[Any, ...]) -> _core.FlipBoard:
    return game_of(Problem(*state), {})[0]


def _solver_parts(state: tuple[Any, ...]) -> tuple[Any, ...]:
    """A pickled solver's board, symbols and hole. Release 1.1.0 stored a size, and then the members of a Problem."""
    first, *rule = state
    return state if isinstance(first, _core.FlipBoard) else (_from_state((np.zeros(first, bool), *rule)), None, None)
