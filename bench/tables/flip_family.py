"""Flip on hexagons beside squares, and the nullities of many graphs beside M4RI."""

import math
import random
import statistics
from pathlib import Path

import harness
from harness import duration

ROUNDS = 3


def solve_job(board: Path, *rule: object) -> harness.Job:
    """Writes a solvable board under the rule, and checks its answer."""
    answer = board.with_suffix(".out")
    harness.run(harness.gridsmith("gen", "flip", "--family", "solvable", "--seed", 1, *rule, "-o", board))
    job = harness.gridsmith("solve", "flip", board)
    harness.run(job, answer)
    harness.run(harness.gridsmith("check", "flip", board, answer))
    return job


def hexagon_table(folder: Path) -> None:
    side = 200
    square = round(math.sqrt(3 * side * (side - 1) + 1))
    harness.print_header(
        "Flip on as many hexagons as squares", "states", f"side {side}", f"{square} x {square}", "ratio"
    )
    for states in (2, 6):
        jobs = (
            solve_job(folder / "hexagon.txt", "--hex", "--size", side, "--states", states),
            solve_job(folder / "square.txt", "--pattern", "plus", "--size", square, "--states", states),
        )
        on_hexagon, on_square = harness.median_seconds(jobs, ROUNDS)
        harness.print_row(states, duration(on_hexagon), duration(on_square), f"{on_hexagon / on_square:.1f}")


def graph_table(folder: Path) -> None:
    graphs = folder / "graphs.g6"
    draws = random.Random(1)
    digits = bytes(63 + byte % 64 for byte in range(256))
    # The 45 pairs of 10 nodes take seven digits and half of an eighth.
    last_digits = bytes(63 + byte % 8 * 8 for byte in range(256))
    lines = (draws.randbytes(7).translate(digits) + draws.randbytes(1).translate(last_digits) for _ in range(10**6))
    graphs.write_bytes(b"".join(b"I" + line + b"\n" for line in lines))

    job = harness.gridsmith("solve", "flip", "--graph", graphs, "--many", "--nullity")
    peer = [harness.output_of(harness.baseline("m4ri_graphs", stdin=graphs)).split() for _ in range(ROUNDS)]
    harness.require(sum(map(int, harness.output_of(job).split())) == int(peer[0][0]), "the nullities differ")
    harness.print_header("The nullities of 10^6 graphs of 10 nodes", "the whole command", "a bare loop over M4RI")
    peer_seconds = statistics.median(float(seconds) for _, seconds in peer)
    harness.print_row(duration(*harness.median_seconds([job], ROUNDS)), duration(peer_seconds))


def main() -> None:
    with harness.scratch_folder() as folder:
        hexagon_table(folder)
        graph_table(folder)


if __name__ == "__main__":
    main()
