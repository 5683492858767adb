"""Flip on large boards and at large distances, beside M4RI's elimination alone."""

import json
import random
import statistics
from collections import defaultdict
from pathlib import Path

import harness
from harness import baseline, duration, gridsmith

RANDOM = random.Random(1)

# Past this side M4RI needs minutes for all the distances, so it gets its quickest ones and a few between.
LARGEST_FULL_SIDE = 40


def m4ri_seconds(*arguments: int) -> float:
    return statistics.median(float(harness.output_of(baseline("m4ri", *arguments)).split()[1]) for _ in range(3))


def write_bitmap(path: Path, rows: int, columns: int, lit: bool) -> Path:
    """Writes a fully lit board, or else a random one."""
    length = rows * ((columns + 7) // 8)
    path.write_bytes(f"P4\n{columns} {rows}\n".encode() + (b"\xff" * length if lit else RANDOM.randbytes(length)))
    return path


def checked_solve(board: Path, distance: int, torus: bool = False) -> harness.Job:
    """The job that solves a bitmap into a bitmap, once `check` has accepted its answer."""
    rules = ["--distance", distance, *(["--torus"] if torus else [])]
    job = gridsmith("solve", "flip", board, *rules, "--output-format", "pbm")
    output = board.with_suffix(".out.pbm")
    harness.run(job, output)
    harness.run(gridsmith("check", "flip", board, output, *rules))
    return job


def print_target(case: str, job: harness.Job, peer: str, theirs: float, target: str) -> None:
    [ours] = harness.median_seconds([job], 7)
    memory = f"{harness.peak_mebibytes(job):.0f} MiB"
    harness.print_row(case, duration(ours), memory, f"{peer}: {duration(theirs)}", f"{theirs / ours:.3g}x", target)


def target_table(board: Path) -> None:
    harness.print_header("Flip, whole process", "case", "gridsmith", "peak memory", "M4RI", "ratio", "target")
    job = checked_solve(write_bitmap(board, 200, 200, lit=True), 3)
    print_target("N = 200, D = 3", job, "unreduced", m4ri_seconds(200, 3), "50x")
    dense = m4ri_seconds(10_000)
    job = checked_solve(write_bitmap(board, 1000, 1000, lit=True), 10)
    print_target("N = 1,000, D = 10", job, "dense n = 10,000", dense, "0.33x, under 256 MiB")
    for name, lit in (("fully lit", True), ("random", False)):
        job = checked_solve(write_bitmap(board, 10_000, 10_000, lit), 1)
        print_target(f"N = 10,000, D = 1, {name}", job, "dense n = 10,000", dense, "1x, under 128 MiB")


def growth_table(folder: Path) -> None:
    harness.print_header("Flip at D = 1, ten times the cells", "edges", "sides", "smaller", "larger", "ratio", "target")
    for torus in (False, True):
        for sides in ((1000, 3162), (3162, 10_000), (10_000, 31_623)):
            jobs = [checked_solve(write_bitmap(folder / f"{n}.pbm", n, n, lit=True), 1, torus) for n in sides]
            small, large = harness.median_seconds(jobs, 5)
            cells = duration(small), duration(large), f"{large / small:.1f}x", "at most 12x"
            harness.print_row("torus" if torus else "plain", f"{sides[0]:,} and {sides[1]:,}", *cells)


def cliff_row(edges: str, side: int) -> None:
    sample = (1, side // 2, side - 1, side, 2 * side - 3, 2 * side - 2)
    compared = "[0-9]+" if side <= LARGEST_FULL_SIDE else f"({'|'.join(map(str, sample))})"
    options = [
        f"--benchmark_filter=^{edges}/{side}x{side}/([0-9]+/gridsmith|{compared}/m4ri)/",
        "--benchmark_min_time=0.002",
        "--benchmark_format=json",
    ]
    report = harness.output_of(harness.Job([str(harness.BUILD / "bench" / "flip_bench"), *options]))
    seconds: dict[str, dict[int, float]] = defaultdict(dict)
    nullities: dict[int, float] = {}
    for run in json.loads(report)["benchmarks"]:
        _, _, distance, solver, _ = run["name"].split("/")
        seconds[solver][int(distance)] = run["real_time"] / 1e6
        agreed = nullities.setdefault(int(distance), run["nullity"]) == run["nullity"]
        harness.require(agreed, f"{run['name']}: the nullities differ")
    ours, theirs = seconds["gridsmith"], seconds["m4ri"]
    slowest = max(ours, key=ours.__getitem__)
    ratio, closest = min((theirs[distance] / ours[distance], distance) for distance in theirs)
    cells = f"{duration(ours[slowest])} (D = {slowest})", f"{len(theirs)} of {len(ours)}", f"{ratio:.1f}x (D = {closest})"
    harness.print_row(edges, side, *cells, "1x")


def cliff_table() -> None:
    columns = "edges", "N", "gridsmith's slowest", "distances M4RI ran", "least ratio", "target"
    harness.print_header("Flip at every distance, in process, beside M4RI on the unreduced system", *columns)
    for edges in ("plain", "torus"):
        for side in (5, 10, 20, 40, 80, 150):
            cliff_row(edges, side)


def reach_table(board: Path) -> None:
    harness.print_header("Flip, other large boards", "board", "D", "gridsmith", "peak memory")
    for rows, columns, distance, torus in (
        (1000, 1000, 100, False),
        (1000, 1000, 333, False),
        (1000, 1000, 999, False),
        (3000, 3000, 100, False),
        (2000, 2000, 3000, False),
        (1, 65_536, 20_000, False),
        (65_536, 3, 1000, False),
        (65_536, 3, 20_000, True),
        (1000, 1000, 100, True),
        (400, 400, 199, True),
    ):
        job = checked_solve(write_bitmap(board, rows, columns, lit=True), distance, torus)
        name = f"{rows:,} x {columns:,}" + (" torus" if torus else "")
        harness.print_row(name, f"{distance:,}", duration(harness.run(job)), f"{harness.peak_mebibytes(job):.0f} MiB")


def main() -> None:
    with harness.scratch_folder() as folder:
        target_table(folder / "board.pbm")
        growth_table(folder)
        cliff_table()
        reach_table(folder / "board.pbm")


if __name__ == "__main__":
    main()
