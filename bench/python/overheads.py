"""What the Python package adds to the C++ calls. Run it where gridsmith is installed, with python_peer_bench's path."""

import json
import statistics
import subprocess
import sys
import timeit
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from gridsmith import flip
from gridsmith.flip._problem import game_of

ROUNDS = 5


def seconds(call: Callable[[], object], times: int = 1) -> float:
    return timeit.timeit(call, number=times) / times


def peer_seconds(name: str) -> float:
    flags = [f"--benchmark_filter={name}", "--benchmark_format=json", "--benchmark_min_time=0.1"]
    report = subprocess.run([sys.argv[1], *flags], capture_output=True, check=True).stdout
    return float(json.loads(report)["benchmarks"][0]["real_time"]) / 1e9


def compare(job: str, ours: Callable[[], float], peer: str, theirs: Callable[[], float]) -> None:
    samples = [(ours(), theirs()) for _ in range(ROUNDS)]
    own, other = (statistics.median(column) for column in zip(*samples, strict=True))
    print(f"| {job} | {own * 1e3:.3g} ms | {peer} | {other * 1e3:.3g} ms | {own / other:.2f} |", flush=True)


def main() -> None:
    random = np.random.default_rng(1)
    print("\n### Python\n\n| job | time | beside | time | ratio |\n|---|---|---|---|---|")
    lit = np.ones((5, 5), bool)
    compare("one 5x5 board", lambda: seconds(lambda: flip.solve(lit), 20_000), "C++", lambda: peer_seconds("one_board"))

    solver = flip.Solver(5)
    boards = random.integers(0, 2, (10**6, 5, 5), np.uint8)
    compare(
        "`solve_many`, 10^6 boards, fewest",
        lambda: seconds(lambda: solver.solve_many(boards, fewest=True, threads=1), 3),
        "C++",
        lambda: peer_seconds("million_boards"),
    )

    large = random.integers(0, 2, (10_000, 10_000), bool)
    board, packed = game_of(large, {})[0], np.packbits(large, axis=1)
    compare(
        "10,000x10,000 in",
        lambda: seconds(lambda: game_of(large, {})),
        "`packbits`",
        lambda: seconds(lambda: np.packbits(large, axis=1)),
    )
    compare(
        "10,000x10,000 out",
        lambda: seconds(board.members),
        "`unpackbits`",
        lambda: seconds(lambda: np.unpackbits(packed, axis=1)),
    )

    middling = random.integers(0, 2, (40, 600, 600), bool)

    def solve_all(threads: int) -> None:
        with ThreadPoolExecutor(threads) as pool:
            list(pool.map(lambda lights: flip.solve(lights, distance=5, threads=1), middling))

    compare(
        "40 boards of 600x600, D = 5, one Python thread",
        lambda: seconds(lambda: solve_all(1)),
        "two",
        lambda: seconds(lambda: solve_all(2)),
    )


if __name__ == "__main__":
    main()
