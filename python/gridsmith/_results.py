"""What every result has in common."""

import dataclasses
import textwrap
from typing import Any, ClassVar, Literal, TypeVar

import numpy as np

#: A larger board is not kept for drawing, since a notebook would show only a corner of it.
MOST_CELLS_DRAWN = 100 * 100

RecordType = TypeVar("RecordType", bound="Record")


class LimitError(ValueError):
    """The job is past a stated limit, or needs more memory than there is. Raised before the memory is taken."""

    __module__ = "gridsmith"


class BudgetError(TimeoutError):
    """The budget ran out before what was asked for was proved."""

    __module__ = "gridsmith"


def read_only_copy(value: Any) -> Any:
    """A copy of an array that cannot be written. Anything else is returned as it is."""
    if isinstance(value, np.ndarray):
        value = value.copy()
        value.flags.writeable = False
    return value


def restore(kind: type[RecordType], values: tuple[Any, ...]) -> RecordType:
    """Unpickles a record. A new member goes last and has a default, so that older pickles open."""
    names = (field.name for field in dataclasses.fields(kind))
    return kind(**dict(zip(names, map(read_only_copy, values), strict=False)))


@dataclasses.dataclass(frozen=True, slots=True, eq=False, repr=False)
class Record:
    """An immutable value whose arrays are compared whole. Fields that start with `_` serve only to draw it."""

    #: The members of a problem that are not options.
    NOT_OPTIONS: ClassVar[tuple[str, ...]] = ()

    def _members(self) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in dataclasses.fields(self) if field.name[0] != "_"}

    def _options(self) -> dict[str, Any]:
        return {name: value for name, value in self._members().items() if name not in self.NOT_OPTIONS}

    def _printed(self) -> dict[str, Any]:
        return self._members()

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Record) or type(other) is not type(self):
            return NotImplemented
        pairs = zip(self._members().values(), other._members().values(), strict=True)
        return all(_are_equal(one, two) for one, two in pairs)

    def __reduce__(self) -> tuple[Any, ...]:
        return restore, (type(self), tuple(getattr(self, field.name) for field in dataclasses.fields(self)))

    def __repr__(self) -> str:
        members = [f"{name}={_text_of(value, len(name) + 1)}" for name, value in self._printed().items()]
        if any("\n" in member for member in members):
            return f"{type(self).__name__}(\n" + textwrap.indent(",\n".join(members), "    ") + ",\n)"
        return f"{type(self).__name__}({', '.join(members)})"


def _are_equal(one: Any, two: Any) -> bool:
    has_array = isinstance(one, np.ndarray) or isinstance(two, np.ndarray)
    return bool(np.array_equal(one, two) if has_array else one == two)


def _text_of(value: object, indent: int) -> str:
    if not isinstance(value, np.ndarray):
        return textwrap.shorten(repr(value), 400, placeholder=" ...")
    if np.ma.is_masked(value):
        return str(value).replace("\n", "\n" + " " * indent)
    numbers = value.view(np.uint8) if value.dtype == bool else value
    return np.array2string(numbers, separator=", ", prefix=" " * indent)


@dataclasses.dataclass(frozen=True, slots=True, eq=False, repr=False)
class Result(Record):
    """What a solver returns."""

    def __bool__(self) -> bool:
        raise TypeError("a result is neither true nor false; ask for one of its members, such as .proved")


@dataclasses.dataclass(frozen=True, slots=True)
class Verdict:
    """What `check` made of an output. It is true if the output is accepted.

    The message names cells as the contest does, so for `knight` and `even` it counts from 1.
    """

    __module__ = "gridsmith"

    status: Literal["accepted", "wrong", "malformed", "failed"]
    message: str

    def __bool__(self) -> bool:
        return self.status == "accepted"
