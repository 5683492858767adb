"""Prints the sum of the fewest presses for a file of machines, and the seconds that HiGHS took to find them."""

import re
import sys
import time
from pathlib import Path

import numpy as np
from scipy.optimize import LinearConstraint, milp

total = 0
seconds = 0.0
for line in Path(sys.argv[1]).read_text().splitlines():
    *buttons, targets = ([int(number) for number in found.split(",")] for found in re.findall(r"[\d,]+", line))
    steps = np.array([[counter in button for button in buttons] for counter in range(len(targets))], float)
    ones = np.ones(len(buttons))
    constraints = LinearConstraint(steps, targets, targets)
    start = time.perf_counter()
    found = milp(ones, constraints=constraints, integrality=ones)
    seconds += time.perf_counter() - start
    total += round(found.fun)
print(total, seconds)
