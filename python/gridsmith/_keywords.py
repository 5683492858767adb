"""The keywords that the calls take. Each is the command's option of that name, which the compiled module checks.

A new option needs only its name here. A test holds these names to the options' declarations.
"""

import functools
import inspect
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Any, Literal, ParamSpec, TypeAlias, TypedDict, TypeVar

from numpy.typing import ArrayLike

from gridsmith import _core
from gridsmith._results import Record
from gridsmith._types import Pair, Path, Progress, Size

Lights: TypeAlias = ArrayLike | Sequence[int | str | None] | Sequence[Sequence[int | str | None]]

Parameters = ParamSpec("Parameters")
Returned = TypeVar("Returned")


class Watching(TypedDict, total=False):
    progress: Progress | None


class Running(Watching, total=False):
    threads: int | None
    budget: float | None


class Searching(Running, total=False):
    fewest: bool


class Reading(Watching, total=False):
    format: str | None
    skip: Pair | None


class Drawing(TypedDict, total=False):
    seed: int | None
    family: str | None
    density: float | None


class KnightRule(TypedDict, total=False):
    start: Pair | None
    time: int | None
    leap: Pair | None
    wait: bool | None


class KnightSolving(KnightRule, Running, total=False):
    earliest: bool | None
    path: Pair | None


class KnightReading(KnightRule, Reading, total=False):
    pass


class KnightDrawing(KnightRule, Drawing, Running, total=False):
    max_period: int | None


class EvenDrawing(Drawing, Watching, total=False):
    max_coins: int | None


class FlipRule(TypedDict, total=False):
    game: str | int | None
    hex: bool | None
    #: A path, a list of edges, or a networkx graph.
    graph: object
    distance: int | None
    pattern: str | ArrayLike | None
    torus: bool | None
    states: int | None
    target: str | int | Lights | None
    symbols: str | None
    hole: str | None


class FlipGame(FlipRule, total=False):
    holes: ArrayLike | None
    buttons: Iterable[Collection[int]] | None
    matrix: ArrayLike | None
    edges: Iterable[Pair] | None


class FlipQuestion(Searching, total=False):
    explain: bool


class FlipBoard(FlipGame, total=False):
    counters: bool | None
    size: Size | None


class FlipSolving(FlipBoard, FlipQuestion, total=False):
    pass


class FlipReading(FlipRule, Reading, total=False):
    counters: bool | None
    size: Size | None
    target_file: Path | None


class FlipDrawing(FlipRule, Drawing, Running, total=False):
    presses: int | Pair | None
    unique: bool
    symmetry: Literal["mirror", "turn", "top-bottom"] | None


_GROUPS = (KnightSolving, KnightDrawing, EvenDrawing, FlipSolving, FlipReading, FlipDrawing)
#: The keywords of all the calls.
NAMES = frozenset({"like", "levels"}.union(*(group.__annotations__ for group in _GROUPS)))


def takes(group: type) -> Callable[[Callable[Parameters, Returned]], Callable[Parameters, Returned]]:
    """Limits a function's `**keywords` to those of the group, and lists them in its signature."""

    def decorate(function: Callable[Parameters, Returned]) -> Callable[Parameters, Returned]:
        signature = inspect.signature(function)
        *own, _ = signature.parameters.values()
        listed = {parameter.name: parameter for parameter in own}
        for name in group.__annotations__:
            listed.setdefault(name, inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=None))

        @functools.wraps(function)
        def checked(*arguments: Parameters.args, **keywords: Parameters.kwargs) -> Returned:
            for name in keywords:
                if name not in listed:
                    raise TypeError(f"{function.__qualname__}() got an unexpected keyword argument {name!r}")
            return function(*arguments, **keywords)

        vars(checked)["__signature__"] = signature.replace(parameters=list(listed.values()))
        return checked

    return decorate


def call_of(puzzle: str, keywords: Mapping[str, Any], problem: Record | None = None) -> _core.Call:
    """The keywords as the compiled module takes them. A problem gives the options that they leave out."""
    stated = {} if problem is None else problem._options()
    return _core.Call(puzzle, dict(keywords), {name: stated[name] for name in stated if keywords.get(name) is None})


def spell(name: str, value: str) -> str | None:
    """An option as a message names it, or None if Python lacks it. `value` is as on a command line."""
    if name == "many":
        return "the file to read_many()"
    if name not in NAMES:
        return None
    if not value or value.isupper():
        return f"{name}="
    parts = value.replace("x", ",").split(",")
    if not all(part.isdigit() for part in parts) or name in ("symbols", "hole"):
        return f'{name}="{value}"'
    return f"{name}={value}" if len(parts) == 1 else f"{name}=({', '.join(parts)})"
