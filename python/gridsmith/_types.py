"""The types that the puzzles share."""

import os
from collections.abc import Callable, Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Bools: TypeAlias = NDArray[np.bool_]
Bytes: TypeAlias = NDArray[np.uint8]
Integers: TypeAlias = NDArray[np.int64]
Pair: TypeAlias = Sequence[int] | Integers
Size: TypeAlias = int | Pair
Path: TypeAlias = str | os.PathLike[str]
Progress: TypeAlias = Callable[[str, float], object]
