"""Knight: earliest arrivals and routes, inside the library and as whole processes."""

import json
import statistics
from collections import defaultdict

import harness
from harness import duration, gridsmith
from knight import Family, write_surviving

SIDE = 1000
PAIRS = (("waiting", "dijkstra"), ("earliest", "stepping"), ("route", "answer"))


def library() -> None:
    options = ("--benchmark_format=json", "--benchmark_enable_random_interleaving=true", "--benchmark_repetitions=3")
    job = harness.Job([str(harness.BUILD / "bench" / "knight_bench"), "--benchmark_filter=^arrivals/", *options])
    samples: dict[tuple[int, ...], dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for run in json.loads(harness.output_of(job))["benchmarks"]:
        harness.require(not run.get("error_occurred"), run.get("error_message", ""))
        if run["run_type"] == "iteration":
            _, name, *arguments = run["run_name"].split("/")
            samples[tuple(map(int, arguments[:3]))][name].append(run["real_time"] / 1000)
    columns = (f"{ours}, and its share of {peer}" for ours, peer in PAIRS)
    harness.print_header("Knight inside the library, one thread: medians of 3 runs", "board", *columns)
    for (ones, longest, side), times in sorted(samples.items()):
        median = {name: statistics.median(seconds) for name, seconds in times.items()}
        cells = (f"{duration(median[ours])}, {median[ours] / median[peer]:.2f}" for ours, peer in PAIRS)
        harness.print_row(f"{side}x{side}, {Family(ones, longest)}", *cells)


def command() -> None:
    questions = ("", "--path 1,1", "--earliest", "--earliest --wait")
    title = f"Knight as whole processes, {SIDE}x{SIDE}, T = 10^6: medians of 5 runs"
    harness.print_header(title, "family", "the squares", *questions[1:], "bytes a square, waiting")
    with harness.scratch_folder() as folder:
        for family in (Family(100, 1), Family(30, 30), Family(40, 10**9)):
            board = write_surviving(folder / "board.in", family.rows(SIDE))
            jobs = [gridsmith("solve", "knight", "--start", "1,1", *words.split(), stdin=board) for words in questions]
            times = map(duration, harness.median_seconds(jobs, rounds=5))
            far = gridsmith("solve", "knight", "--time", 10**18, "--earliest", "--wait", stdin=board)
            harness.print_row(family, *times, f"{harness.peak_mebibytes(far) * 2**20 / SIDE**2:.0f}")


if __name__ == "__main__":
    library()
    command()
