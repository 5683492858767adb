"""What the compiled module leaves to NumPy."""

import numbers
import os
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray


def as_numbers(value: Any) -> NDArray[Any] | None:
    """An array or a data frame as a plain array, or None unless it holds only numbers."""
    if not hasattr(value, "__array__") or np.ma.is_masked(value):
        return None
    array = np.asarray(value)
    return array if array.dtype.kind in "biuf" else None


def by_rows(array: NDArray[Any]) -> NDArray[Any]:
    """The same numbers by rows, as bools, bytes or 64-bit integers. One that fits none of those becomes -1."""
    if array.dtype in (np.bool_, np.uint8, np.int64):
        return np.ascontiguousarray(array)
    with np.errstate(invalid="ignore"):
        small = array.astype(np.uint8, order="C")
        if (small == array).all():
            return small
        wide = array.astype(np.int64, order="C")
        wide[wide != array] = -1
    return wide


def as_builtin(value: Any, name: str) -> object:
    """A number, a path, an array, a graph or a collection, as Python's own types. A masked cell becomes None."""
    if isinstance(value, numbers.Real):
        return int(value.numerator) if isinstance(value, numbers.Rational) and value.denominator == 1 else float(value)
    if hasattr(value, "__array__"):
        return np.asanyarray(value).tolist()
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    if hasattr(value, "nodes") and hasattr(value, "edges"):
        number_of = {node: number for number, node in enumerate(value.nodes)}
        return [[number] for number in number_of.values()] + [[number_of[a], number_of[b]] for a, b, *_ in value.edges]
    if isinstance(value, Iterable) and not isinstance(value, bytes | Mapping):
        return list(value)
    raise TypeError(f"{name}: expected numbers, strings or lists, found {type(value).__name__}")
