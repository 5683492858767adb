"""Plain even on boards of 10^8 cells, beside the baseline."""

import random
from pathlib import Path

import harness
from harness import baseline, gridsmith

RANDOM = random.Random(1)
BLOCK_CELLS = 10**6


def write_random_board(path: Path, rows: int, columns: int, highest: int) -> Path:
    """Repeats one random block of cells, which is far longer than anything a branch predictor learns."""
    ends = ("\n" if (cell + 1) % columns == 0 else " " for cell in range(BLOCK_CELLS))
    block = "".join(f"{RANDOM.randint(0, highest)}{end}" for end in ends).encode()
    with path.open("wb") as file:
        file.write(f"{rows} {columns}\n".encode())
        for _ in range(rows * columns // BLOCK_CELLS):
            file.write(block)
    return path


def main() -> None:
    boards = [(10**8 // columns, columns, 9) for columns in (10**4, 10**8, 10, 2, 1)] + [(10**3, 10**4, 2 * 10**9)]
    harness.print_header("Even, streamed", "board", "counts", "gridsmith", "baseline", "ratio", "peak memory")
    with harness.scratch_folder() as folder:
        for rows, columns, highest in boards:
            board = write_random_board(folder / "board.in", rows, columns, highest)
            ours = gridsmith("solve", "even", stdin=board)
            [our_seconds] = harness.median_seconds([ours], 3)
            their_seconds = harness.run(baseline("even", stdin=board))
            harness.print_row(
                f"{rows:,} x {columns:,}",
                f"0..{highest:,}",
                harness.duration(our_seconds),
                harness.duration(their_seconds),
                f"{their_seconds / our_seconds:.1f}x",
                f"{harness.peak_mebibytes(ours):.1f} MiB",
            )


if __name__ == "__main__":
    main()
