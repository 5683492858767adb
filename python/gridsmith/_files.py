"""The files and texts that are read, checked and written."""

import inspect
import itertools
import os
import pathlib
import traceback
import warnings

from gridsmith import _core
from gridsmith._types import Path


def file_of(path: Path | None, text: str | bytes | None = None, name: str = "text") -> _core.File:
    """The input at `path`, or else `text` under `name`. A file that cannot be opened raises Python's own error."""
    if text is not None and path is None:
        return _core.File(
            name.encode(), text.encode(errors="surrogateescape") if isinstance(text, str) else bytes(text)
        )
    if path is None or text is not None:
        raise TypeError("give either a path or text=")
    if isinstance(path, str) and "\n" in path:
        raise ValueError("this looks like a board, not a path; pass it as text=")
    os.stat(path)
    encoded = os.fsencode(path)
    return _core.File(b"./-" if encoded == b"-" else encoded, None)


def output_of(output: object) -> object:
    """An output to check: a path, its text, None for Impossible, or an array, which stays as it is."""
    if isinstance(output, os.PathLike):
        return file_of(output)
    if output is None or isinstance(output, str | bytes):
        return file_of(None, "Impossible" if output is None else output, "output")
    return output


def saved(text: str, file: Path | None) -> str:
    """Returns the text, and writes it to the file if there is one."""
    if file is not None:
        pathlib.Path(file).write_text(text, encoding="utf-8")
    return text


def warn(note: str) -> None:
    """Gives a reader's note as a warning, at the first caller outside this package."""
    callers = (frame.f_globals.get("__package__") or "" for frame, _ in traceback.walk_stack(inspect.currentframe()))
    own_frames = sum(1 for _ in itertools.takewhile(lambda package: package.split(".")[0] == __package__, callers))
    warnings.warn(note, stacklevel=own_frames + 1)
