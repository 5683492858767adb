"""Knight: the worst contest boards, far times, large boards and memory."""

import json
import random
import statistics
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

import harness
from harness import baseline, duration, gridsmith

RANDOM = random.Random(1)
SIDE = 30
BOARDS = 20

Rows = list[list[int]]


@dataclass(frozen=True)
class Family:
    """This share of the squares has period 1, and the rest are uniform in 1..longest."""

    percent_ones: int
    longest: int

    def __str__(self) -> str:
        return f"{self.percent_ones}% ones, the rest to {self.longest:,}"

    def rows(self, side: int) -> Rows:
        return [
            [1 if RANDOM.random() * 100 < self.percent_ones else RANDOM.randint(1, self.longest) for _ in range(side)]
            for _ in range(side)
        ]


FAMILIES = [
    Family(0, 12),
    Family(20, 30),
    Family(15, 1000),
    Family(30, 1000),
    Family(30, 10**6),
    Family(30, 10**9),
    Family(20, 10**4),
    Family(10, 100),
    Family(10, 300),
]


def write_surviving(path: Path, rows: Rows) -> Path:
    """Starts the knight in a pocket in the corner, with T = 10^6."""
    rows[0][0] = rows[1][2] = 1
    return harness.write_board(path, f"{len(rows)} 1000000\n1 1", rows)


def sieve_loader(percent_ones: int) -> Rows:
    """A board that defeats the shortcuts and gives the sieve the most to do.

    The squares of one colour in every fourth row get the shortest distinct periods that are off the wheel. Ones on a
    single colour make long chains without making pockets, and a pocket in each corner is hard to rule out.
    """
    rows = [[1] * SIDE for _ in range(SIDE)]
    for colour in (0, 1):
        for strip in range(4):
            cells = [(r, c) for r in range(strip, SIDE, 4) for c in range(SIDE) if (r + c) % 2 == colour]
            cells = [cell for cell in cells if colour == 0 or RANDOM.random() * 100 >= percent_ones]
            RANDOM.shuffle(cells)
            for (row, column), period in zip(cells, (k for k in range(2 + colour, 1000, 2) if 2520 % k)):
                rows[row][column] = period
    for row, column in [(29, 29), (28, 27), (0, 28), (2, 27), (28, 0), (27, 2)]:
        rows[row][column] = 1
    return rows


def beside_baseline(board: Path, rounds: int) -> tuple[float, float]:
    ours, theirs = gridsmith("solve", "knight", stdin=board), baseline("knight", stdin=board)
    harness.require(harness.output_of(ours) == harness.output_of(theirs), "knight disagrees with the baseline")
    our_seconds, their_seconds = harness.median_seconds([ours, theirs], rounds)
    return our_seconds, their_seconds


def method_of(board: Path, time: int) -> str:
    """Empty if a second was not enough for a proof."""
    job = gridsmith("solve", "knight", "--json", "--time", time, "--budget", 1, stdin=board, exit_codes=(0, 3))
    return str(json.loads(harness.output_of(job)).get("method") or "")


def worst_contest_boards(path: Path) -> None:
    title = "Knight, boards built to defeat the shortcuts and load the sieve: the worst of 4 (target 6x)"
    harness.print_header(title, "ones on the odd colour", "gridsmith", "baseline", "ratio")
    for percent_ones in (20, 30, 40, 60):
        timings = [beside_baseline(write_surviving(path, sieve_loader(percent_ones)), rounds=7) for _ in range(4)]
        ours, theirs = min(timings, key=lambda pair: pair[1] / pair[0])
        harness.print_row(f"{percent_ones}%", duration(ours), duration(theirs), f"{theirs / ours:.1f}x")


def far_times(path: Path) -> None:
    title = f"Knight, {BOARDS} boards of 30x30 a family, as whole processes beside the baseline at T = 10^6"
    far_columns = [f"T = {time}: {what}" for time in ("10^9", "10^18") for what in ("proved", "slowest / baseline")]
    harness.print_header(title, "family", "T = 10^6: speed-up", *far_columns)
    all_speed_ups = []
    for family in FAMILIES:
        speed_ups = []
        proved: dict[int, int] = defaultdict(int)
        slowest: dict[int, float] = defaultdict(float)
        for _ in range(BOARDS):
            ours, theirs = beside_baseline(write_surviving(path, family.rows(SIDE)), rounds=3)
            speed_ups.append(theirs / ours)
            for limit in (10**9, 10**18):
                time = limit - RANDOM.randrange(1000)
                proved[limit] += method_of(path, time) != ""
                job = gridsmith("solve", "knight", "--time", time, "--budget", 1, stdin=path, exit_codes=(0, 3))
                slowest[limit] = max(slowest[limit], harness.median_seconds([job], rounds=3)[0] / theirs)
        far_cells = [cell for limit in proved for cell in (f"{proved[limit]} of {BOARDS}", f"{slowest[limit]:.2f}")]
        harness.print_row(family, f"{statistics.geometric_mean(speed_ups):.0f}x", *far_cells)
        all_speed_ups += speed_ups
    harness.print_row("geometric mean", f"{statistics.geometric_mean(all_speed_ups):.0f}x", *[""] * 4)
    harness.print_row("target", "30x", "all", "5", "19 of 20", "5")


def library_seconds() -> dict[tuple[str, Family, int, int, int], float]:
    """The mean seconds of each benchmark, by name, family, side, threads and seed.

    A shared core runs at one of two speeds, and a median or a minimum lands on either by chance.
    """
    options = ["--benchmark_format=json", "--benchmark_repetitions=31", "--benchmark_enable_random_interleaving=true"]
    report = json.loads(harness.output_of(harness.Job([str(harness.BUILD / "bench" / "knight_bench"), *options])))
    samples: dict[tuple[str, Family, int, int, int], list[float]] = defaultdict(list)
    for run in report["benchmarks"]:
        if run["run_type"] == "iteration":
            name, *arguments = run["run_name"].split("/")
            ones, longest, side, _, threads, seed = (int(argument.split(":")[1]) for argument in arguments[:6])
            samples[name, Family(ones, longest), side, threads, seed].append(run["real_time"] / 1000)
    return {key: statistics.mean(seconds) for key, seconds in samples.items()}


def stepping() -> None:
    seconds = library_seconds()
    columns = ["30x30, T = 10^6", "worst solve / stepping", "1024x1024, T = 10^4", "per square and second / 30x30"]
    harness.print_header("Knight, plain stepping inside the library, with set-up", "family", *columns, "two threads")
    for family in FAMILIES:
        steps, plans = ([seconds[name, family, SIDE, 1, seed] for seed in range(BOARDS)] for name in ("step", "plan"))
        small, worst = statistics.median(steps), max(plan / step for plan, step in zip(plans, steps))
        one, two = (seconds["step", family, 1024, threads, 0] for threads in (1, 2))
        relative = (one / 1024**2 / 10**4) / (small / SIDE**2 / 10**6)
        large_cells = duration(one), f"{relative:.2f}", f"{one / two:.2f}x"
        harness.print_row(family, duration(small), f"{worst:.2f}", *large_cells)
    harness.print_row("target", "", "1.2", "", "3", "1.6x")


def memory(path: Path) -> None:
    side = 4096
    harness.print_header(f"Knight, peak memory at {side}x{side}, T = 10^18, 5 s budget", "family", "peak", "target")
    for family in (Family(10, 300), Family(15, 10**5)):
        tile = family.rows(side // 8)
        board = write_surviving(path, [[k for _ in range(8) for k in RANDOM.choice(tile)] for _ in range(side)])
        job = gridsmith("solve", "knight", "--time", 10**18, "--budget", 5, stdin=board, exit_codes=(0, 3))
        harness.print_row(family, f"{harness.peak_mebibytes(job):.0f} MiB", f"{32 * side**2 // 2**20 + 64} MiB")


def main() -> None:
    with harness.scratch_folder() as folder:
        worst_contest_boards(folder / "board.in")
        far_times(folder / "board.in")
        stepping()
        memory(folder / "board.in")


if __name__ == "__main__":
    main()
