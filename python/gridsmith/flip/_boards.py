"""Reading, writing and generating problems."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from gridsmith import _core
from gridsmith._files import file_of, saved
from gridsmith._keywords import FlipBoard, FlipDrawing, FlipReading, FlipRule, Lights, call_of, takes
from gridsmith._results import BudgetError
from gridsmith._types import Path, Size
from gridsmith.flip._problem import Level, Problem, counters_of, game_of

if TYPE_CHECKING:
    from typing_extensions import Unpack


@takes(FlipReading)
def read(file: Path | None = None, *, text: str | bytes | None = None, **keywords: Unpack[FlipReading]) -> Problem:
    """Reads a file, or `text`, as `gridsmith solve lights-out` does. Its notes become warnings.

    >>> read(text="O#\\n_O\\n", symbols="#O").holes.tolist()
    [[False, False], [True, False]]
    """
    return Problem(**_core.read_flip(file_of(file, text), call_of("flip", keywords))[0].members())


@takes(FlipReading)
def read_many(
    file: Path | None = None, *, text: str | bytes | None = None, **keywords: Unpack[FlipReading]
) -> list[Problem]:
    """As `read`, for boards that are split by empty lines, or are one a line.

    >>> [problem.lights.shape for problem in read_many(text="[[1,0]]\\n[[1],[0]]\\n")]
    [(1, 2), (2, 1)]
    """
    games = _core.read_flip(file_of(file, text), call_of("flip", {"many": True, **keywords}))
    return [Problem(**game.members()) for game in games]


@takes(FlipBoard)
def write(lights: Problem | Sequence[Problem] | Lights, file: Path | None = None, **keywords: Unpack[FlipBoard]) -> str:
    """Returns the problem file that `read`, the command and the app open, and saves it if `file` is given.

    A list of problems takes a line each, for `read_many`. Levels become one pack, with their pars.

    >>> print(write([[1, None]], torus=True), end="")
    {"puzzle":"flip","distance":1,"torus":true,"lights":[[1,null]]}
    """
    is_many = isinstance(lights, list | tuple) and len(lights) > 0 and isinstance(lights[0], Problem)
    boards: Any = lights if is_many else [lights]
    machines = [counters_of(board, keywords) for board in boards]
    if all(machines):
        return saved("".join(machine[0].write() for machine in machines if machine), file)
    games = [game_of(board, keywords)[0] for board in boards]
    return saved(_core.write_flip(games, is_many and all(isinstance(board, Level) for board in boards)), file)


@takes(FlipDrawing)
def generate(size: Size | None = None, *, like: Problem | None = None, **keywords: Unpack[FlipDrawing]) -> Problem:
    """Makes the board that `gridsmith gen flip` makes of the same options and seed.

    `presses` asks for a board that is proved to need exactly so many, and `unique` for only one such solution. `like`
    gives the size, the rule and the target, and so any holes or buttons. As in the contest, the distance is drawn if
    nothing gives it and there is no `presses`.

    >>> from gridsmith.flip import solve
    >>> solve(generate(5, presses=7, seed=1), fewest=True).presses.sum().item()
    7
    """
    return Problem(**_generate(size, like, keywords)[0].members())


@takes(FlipDrawing)
def generate_levels(
    size: Size | None = None, *, levels: int, like: Problem | None = None, **keywords: Unpack[FlipDrawing]
) -> list[Problem]:
    """As `generate`, for so many different boards. The first is that of `generate`.

    >>> len(generate_levels(5, levels=20, presses=10, unique=True, seed=1))
    20
    """
    return [Problem(**game.members()) for game in _generate(size, like, {"levels": levels, **keywords})]


@takes(FlipDrawing)
def generate_pack(
    size: Size | None = None, *, levels: int, like: Problem | None = None, **keywords: Unpack[FlipDrawing]
) -> list[Level]:
    """As `generate_levels`, with each level's `par` and `solution`.

    `presses=(A, B)` makes a pack that rises from A to B, in which no level is another turned or mirrored.

    >>> [level.par for level in generate_pack(5, levels=6, presses=(3, 5), seed=1)]
    [3, 3, 4, 4, 5, 5]
    """
    if keywords.get("presses") is None:
        raise TypeError("a pack needs presses=")
    call = call_of("flip", {"fewest": True, "threads": keywords.get("threads"), "budget": keywords.get("budget")})
    pack = []
    for game in _generate(size, like, {"levels": levels, **keywords}):
        proved, solution, par, _ = game.solve(call)
        if not proved or solution is None or par is None:
            raise BudgetError("a level's shortest solution was not found again in time; raise budget=")
        pack.append(Level(**game.members(), par=par, solution=solution))
    return pack


def games() -> list[dict[str, Any]]:
    """The known games, each with the name that `game` takes.

    >>> "xl-25" in [game["name"] for game in games()]
    True
    """
    return list(json.loads(_core.list_games()))


def _generate(size: Size | None, like: Problem | None, keywords: Mapping[str, Any]) -> list[_core.FlipBoard]:
    if like is None:
        return _core.generate_flip(None, call_of("flip", {"size": size, **keywords}))
    if size is not None:
        raise TypeError("give either size or like")
    rule = {name: value for name, value in keywords.items() if name in FlipRule.__annotations__}
    recipe = {name: value for name, value in keywords.items() if name not in rule}
    return _core.generate_flip(game_of(like, rule)[0], call_of("flip", recipe))
