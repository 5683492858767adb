"""A whole class from one zip: whether every row is kept, and whether memory grows with the class."""

import csv
import io
import random
import time
import zipfile
from pathlib import Path

import harness
from harness import gridsmith

CLASS_SIZES = (30, 300)
# Compiling is measured elsewhere, so the programs are shell scripts, which fail at once.
LANGUAGES = '{"sh": {"extensions": "sh", "run": "sh {source}"}}'


def student_zip(number: int) -> bytes:
    """A program of 100 kB that no classmate has, and a report of 1 MB that does not pack."""
    noise = random.Random(number)
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr("work/main.sh", f"echo {number} >&2; exit 1\n# {noise.randbytes(50_000).hex()}\n")
        archive.writestr("work/report.pdf", noise.randbytes(1_000_000))
    return buffer.getvalue()


def write_class(students: int, folder: Path) -> None:
    roster = "Identifier,Full name,Grade,Maximum grade\n"
    with zipfile.ZipFile(folder / "class.zip", "w") as archive:
        for number in range(students):
            archive.writestr(f"Student {number}_{number}_assignsubmission_file/work.zip", student_zip(number))
            roster += f"Participant {number},Student {number},,20.00\n"
    (folder / "roster.csv").write_text(roster)
    (folder / "languages.json").write_text(LANGUAGES)


def class_row(students: int, folder: Path) -> None:
    write_class(students, folder)
    files = {"--roster": "roster.csv", "--languages": "languages.json", "--upload": "marks.csv", "-o": "grades.csv"}
    options = [word for option, name in files.items() for word in (option, folder / name)]
    start = time.perf_counter()
    peak = harness.peak_mebibytes(gridsmith("grade", "flip", folder / "class.zip", "--threads", 2, *options))
    seconds = time.perf_counter() - start
    with (folder / "grades.csv").open() as file:
        rows = sum(row["reason"].endswith(f"stderr: {row['id']}") for row in csv.DictReader(file))
    harness.require(rows == students, "a row was lost, or has another student's result")
    megabytes = (folder / "class.zip").stat().st_size // 1_000_000
    harness.print_row(students, f"{megabytes} MB", rows, harness.duration(seconds), f"{peak:.1f} MiB")


def main() -> None:
    harness.print_header("A class from one zip", "students", "zip", "right rows", "time", "peak memory")
    for students in CLASS_SIZES:
        with harness.scratch_folder() as folder:
            class_row(students, folder)


if __name__ == "__main__":
    main()
