"""Knight on large boards, as whole processes: time and peak memory."""

from pathlib import Path

import harness
from harness import duration, gridsmith
from knight import RANDOM, Family, write_surviving


def near_times(path: Path) -> None:
    harness.print_header("Knight, 1024x1024, T = 10^4: medians of 7 runs", "family", "gridsmith")
    for family in (Family(20, 30), Family(15, 1000), Family(10, 100)):
        job = gridsmith("solve", "knight", "--time", 10**4, stdin=write_surviving(path, family.rows(1024)))
        harness.print_row(family, *map(duration, harness.median_seconds([job], rounds=7)))


def memory(path: Path) -> None:
    side = 4096
    title = f"Knight, peak memory at {side}x{side}, T = 10^18, 5 s budget"
    harness.print_header(title, "family", "gridsmith", "limit")
    for family in (Family(10, 300), Family(15, 10**5)):
        tile = family.rows(side // 8)
        board = write_surviving(path, [[k for _ in range(8) for k in RANDOM.choice(tile)] for _ in range(side)])
        job = gridsmith("solve", "knight", "--time", 10**18, "--budget", 5, stdin=board, exit_codes=(0, 3))
        harness.print_row(family, f"{harness.peak_mebibytes(job):.0f} MiB", f"{32 * side**2 // 2**20 + 64} MiB")


def main() -> None:
    with harness.scratch_folder() as folder:
        near_times(folder / "board.in")
        memory(folder / "board.in")


if __name__ == "__main__":
    main()
