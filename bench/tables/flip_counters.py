"""Counters beside HiGHS, through SciPy's milp. Needs micromamba, with which it installs SciPy in build/highs."""

import random
import subprocess
from pathlib import Path

import harness
from harness import duration

ROUNDS = 11
PEER = Path("build/highs")


def draw_machine(draws: random.Random) -> str:
    """Up to 10 counters and 13 buttons, with targets up to 300."""
    while True:
        counters = draws.randint(4, 10)
        buttons = [
            sorted(draws.sample(range(counters), draws.randint(1, counters - 1)))
            for _ in range(counters + draws.randint(-2, 3))
        ]
        presses = [draws.randint(0, 200 if draws.random() < 0.1 else 25) for _ in buttons]
        pressed = list(zip(buttons, presses, strict=True))
        targets = [sum(count for button, count in pressed if counter in button) for counter in range(counters)]
        if max(targets) <= 300:
            wiring = " ".join(f"({','.join(map(str, button))})" for button in buttons)
            return f"[{'.' * counters}] {wiring} {{{','.join(map(str, targets))}}}\n"


def main() -> None:
    if not PEER.exists():
        channel = ["--override-channels", "--channel", "conda-forge"]
        subprocess.run(
            ["micromamba", "create", "--yes", "--quiet", "-p", PEER.resolve(), *channel, "scipy"], check=True
        )
    harness.print_header("The fewest presses of 200 machines", "seed", "the whole command", "HiGHS, solving", "ratio")
    with harness.scratch_folder() as folder:
        machines = folder / "machines.txt"
        for seed in (1, 2, 3):
            draws = random.Random(seed)
            machines.write_text("".join(draw_machine(draws) for _ in range(200)))
            job = harness.gridsmith("solve", "flip", machines, "--many", "--fewest", "--total", "--counters")
            peer = [PEER / "bin/python", Path("bench/baselines/highs.py"), machines]
            total, seconds = subprocess.run(peer, check=True, capture_output=True).stdout.split()
            harness.require(int(harness.output_of(job)) == int(total), "the totals differ")
            (own,) = harness.median_seconds([job], ROUNDS)
            harness.print_row(seed, duration(own), duration(float(seconds)), f"{float(seconds) / own:.0f}x")


if __name__ == "__main__":
    main()
