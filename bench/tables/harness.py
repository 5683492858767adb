"""Times whole processes side by side, and prints Markdown tables."""

import functools
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("GRIDSMITH_BUILD", ROOT / "build" / "release"))


@dataclass(frozen=True)
class Job:
    """A command, the file on its standard input, and the exit codes that it may end with."""

    command: Sequence[str]
    stdin: Path = Path(os.devnull)
    exit_codes: Sequence[int] = (0,)


_COPIES = tempfile.TemporaryDirectory(prefix="gridsmith-bench-")


@functools.cache
def installed(program: Path) -> str:
    """A copy of a program, as users run it. A file that a linker has just written is cached in small pieces, and then
    takes a third longer to start if it is large.
    """
    return str(shutil.copy(program, tempfile.mkdtemp(dir=_COPIES.name)))


def gridsmith(*arguments: object, stdin: Path = Path(os.devnull), exit_codes: Sequence[int] = (0,)) -> Job:
    return Job([installed(BUILD / "gridsmith"), *map(str, arguments)], stdin, exit_codes)


def baseline(name: str, *arguments: object, stdin: Path = Path(os.devnull)) -> Job:
    return Job([installed(BUILD / "baselines" / name), *map(str, arguments)], stdin)


def require(condition: bool, failure: str) -> None:
    if not condition:
        sys.exit(f"bench: {failure}")


def run(job: Job, stdout: Path = Path(os.devnull)) -> float:
    """Runs the job once, and returns its wall-clock seconds."""
    files = [
        (os.POSIX_SPAWN_OPEN, 0, job.stdin, os.O_RDONLY, 0),
        (os.POSIX_SPAWN_OPEN, 1, stdout, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o644),
        (os.POSIX_SPAWN_OPEN, 2, os.devnull, os.O_WRONLY, 0),
    ]
    environment = dict(os.environ)
    start = time.perf_counter()
    _, status = os.waitpid(os.posix_spawn(job.command[0], list(job.command), environment, file_actions=files), 0)
    seconds = time.perf_counter() - start
    code = os.waitstatus_to_exitcode(status)
    require(code in job.exit_codes, f"{' '.join(job.command)} ended with {code}")
    return seconds


def output_of(job: Job) -> str:
    with tempfile.NamedTemporaryFile() as file:
        run(job, Path(file.name))
        return file.read().decode()


def median_seconds(jobs: Sequence[Job], rounds: int) -> list[float]:
    """Runs the jobs in turn, so that noise hits them alike, and returns each one's median."""
    samples = [[run(job) for job in jobs] for _ in range(rounds)]
    return [statistics.median(column) for column in zip(*samples, strict=True)]


def peak_mebibytes(job: Job) -> float:
    # A child of this script would inherit its peak, so a small program starts the job.
    with job.stdin.open("rb") as stdin:
        command = ["/usr/bin/time", "--format=%M", *job.command]
        done = subprocess.run(command, stdin=stdin, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=False)
    require(done.returncode in job.exit_codes, f"{' '.join(job.command)} ended with {done.returncode}")
    return int(done.stderr.split()[-1]) / 1024


@contextmanager
def scratch_folder() -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="gridsmith-bench-") as folder:
        yield Path(folder)


def write_board(path: Path, header: str, rows: Iterable[Iterable[int]]) -> Path:
    """Writes an input in the contest format."""
    with path.open("w") as file:
        print(header, file=file)
        for row in rows:
            print(" ".join(map(str, row)), file=file)
    return path


def duration(seconds: float) -> str:
    return f"{seconds:.3g} s" if seconds >= 0.9995 else f"{seconds * 1000:.3g} ms"


def print_header(title: str, *columns: str) -> None:
    print(f"\n### {title}\n")
    print_row(*columns)
    print("|" + "---|" * len(columns))


def print_row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)
