"""Writes sample classes for `grade` into a new folder. sample_classes_test.cpp has the right marks."""

import io
import json
import sys
import zipfile
from pathlib import Path

PYTHON = """import sys
def sweep(numbers):
    h, w, *coins = numbers
    columns, moves, carried = [str(c + 1) for c in range(w)], [], 0
    for r in range(h):
        y, step = f"{r + 1} ", -1 if r % 2 else 1
        for x, coin in zip(columns[::step], coins[r * w : r * w + w][::step]):
            cell = y + x
            if carried:
                moves.append(f"{last} {cell}")
            last, carried = cell, (coin + carried) % 2
    return "\\n".join([str(len(moves)), *moves])
"""
PYTHON_MAIN = "print(sweep(list(map(int, sys.stdin.read().split()))))\n"
RIGHT = PYTHON + PYTHON_MAIN
CPP = """#include <cstdio>
#include <string>
#include <vector>
inline void sweep() {
  int h, w, moves = 0, carried = 0;
  if (scanf("%d %d", &h, &w) != 2) return;
  std::vector<int> coins(h * w);
  for (int& coin : coins) if (scanf("%d", &coin) != 1) return;
  auto column = [&](int i) { return i / w % 2 ? w - 1 - i % w : i % w; };
  auto name = [&](int i) { return std::to_string(i / w + 1) + " " + std::to_string(column(i) + 1); };
  std::string text;
  for (int i = 0; i + 1 < h * w; i++)
    if ((carried = (coins[i / w * w + column(i)] + carried) % 2)) text += name(i) + " " + name(i + 1) + "\\n", moves++;
  printf("%d\\n%s", moves, text.c_str());
}
"""
CPP_MAIN = "int main() { sweep(); }\n"
NODE = """const [h, w, ...coins] = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/).map(Number);
const cell = (i) => [Math.floor(i / w), Math.floor(i / w) % 2 ? w - 1 - (i % w) : i % w], moves = [];
for (let i = 0, carried = 0; i + 1 < h * w; i++)
  if ((carried = (coins[cell(i)[0] * w + cell(i)[1]] + carried) % 2))
    moves.push([...cell(i), ...cell(i + 1)].map((n) => n + 1).join(" "));
console.log([moves.length, ...moves].join("\\n"));
process.exit(0);
"""
JAVA = """class Sweep {
  static void run() throws Exception {
    java.io.StreamTokenizer in = new java.io.StreamTokenizer(new java.io.BufferedInputStream(System.in));
    in.nextToken(); int h = (int) in.nval; in.nextToken(); int w = (int) in.nval, moves = 0, carried = 0;
    int[] coins = new int[h * w];
    for (int i = 0; i < h * w; i++) { in.nextToken(); coins[i] = (int) in.nval; }
    StringBuilder text = new StringBuilder();
    for (int i = 0; i + 1 < h * w; i++) {
      int c = i / w % 2 == 1 ? w - 1 - i % w : i % w, j = i + 1, x = j / w % 2 == 1 ? w - 1 - j % w : j % w;
      carried = (coins[i / w * w + c] + carried) % 2;
      if (carried == 0) continue;
      moves++;
      text.append((i / w + 1) + " " + (c + 1) + " " + (j / w + 1) + " " + (x + 1) + "\\n");
    }
    System.out.print(moves + "\\n" + text);
  }
}
"""
JAVA_MAIN = "class Main { public static void main(String[] a) throws Exception { Sweep.run(); } }\n"
# The courses set flip, whose tests are small, since their work differs only in its names.
FLIP = """import sys
def solve(numbers):
    n, d, *lights = numbers
    cells, basis = [(r, c) for r in range(n) for c in range(n)], {}
    def reduced(lit, pressed):
        while lit.bit_length() in basis:
            lit, pressed = (a ^ b for a, b in zip((lit, pressed), basis[lit.bit_length()]))
        return lit, pressed
    for i, (r, c) in enumerate(cells):
        lit, pressed = reduced(sum(1 << j for j, (y, x) in enumerate(cells) if abs(r - y) + abs(c - x) <= d), 1 << i)
        if lit:
            basis[lit.bit_length()] = lit, pressed
    lit, pressed = reduced(sum(light << j for j, light in enumerate(lights)), 0)
    presses = [f"{r} {c}" for i, (r, c) in enumerate(cells) if pressed >> i & 1]
    return "Impossible" if lit else "\\n".join(["Possible", str(len(presses)), *presses])
"""
FLIP_MAIN = "print(solve(list(map(int, sys.stdin.read().split()))))\n"
Files = dict[str, str | bytes]


def zipped(files: Files) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


PLAIN: Files = {
    "zipped.zip": zipped({"work/even.py": RIGHT}),
    "renamed.cpp.txt": CPP + CPP_MAIN,
    "header/main.cpp": '#include "sweep.h"\n' + CPP_MAIN,
    "header/sweep.h": CPP,
    "module/main.py": "import sys\nfrom helper import sweep\n" + PYTHON_MAIN,
    "module/helper.py": PYTHON,
    "two-classes/Main.java": JAVA_MAIN,
    "two-classes/Sweep.java": JAVA,
    "two-tasks/even/main.py": RIGHT,
    "two-tasks/flip/main.py": "print('Impossible')\n",
    "backup/old/main.py": "print(0)\n",
    "backup/final.py": RIGHT,
    "with-tests/src/solver.py": RIGHT,
    "with-tests/tests/test_even.py": "assert True\n",
    "node-exit.js": NODE,
    "gbk-comment.java": "// 蛇形遍历\n".encode("gbk") + (JAVA + JAVA_MAIN).encode(),
    "second-main.java": "class Scratch { public static void main(String[] a) {} }\n" + JAVA + JAVA_MAIN,
    "temporary-file.cpp": CPP + 'int main() { fputs("x", tmpfile()); sweep(); }\n',
    "process-lock.py": "import multiprocessing\nmultiprocessing.Lock()\n" + RIGHT,
    "older-dialect.cpp": "#include <iostream>\nchar s[9];\nvoid skip() { std::cin >> (s + 1); }\n" + CPP + CPP_MAIN,
    "notebook.ipynb": json.dumps(
        {
            "nbformat": 4,
            "nbformat_minor": 4,
            "metadata": {"language_info": {"name": "python"}},
            "cells": [
                {"cell_type": "markdown", "metadata": {}, "source": ["My work"]},
                *(
                    {"cell_type": "code", "metadata": {}, "outputs": [], "execution_count": None, "source": code}
                    for code in (PYTHON, PYTHON_MAIN)
                ),
            ],
        }
    ),
    "with-venv/work.py": RIGHT,
    "with-venv/env/pyvenv.cfg": "home = /usr/bin\n",
    "with-venv/env/lib/site-packages/tool/cli.py": "print(0)\n",
    "missing-module.py": "import some_absent_library\n" + RIGHT,
    "no-return.cpp": CPP + "int solve() { sweep(); }\nint main() { solve(); }\n",
    "other-language.kt": "fun main() {}\n",
    "no-program/notes.pdf": "%PDF",
}
MOODLE: Files = {
    "Student One_101_assignsubmission_file/flip.py": FLIP + FLIP_MAIN,
    "Student One_101_assignsubmission_onlinetext/onlinetext.html": "<p>Done</p>",
    "Student Two_102_assignsubmission_file/work.zip": zipped({"a.py": "print(0)\n"}),
    "Student Three_103_assignsubmission_onlinetext/onlinetext.html": "<p>Sorry</p>",
}
CANVAS: Files = {
    "onestudent_201_9001_main.py": "import sys\nfrom helper import solve\n" + FLIP_MAIN,
    "onestudent_201_9002_helper.py": FLIP,
    "twostudent_LATE_202_9003_flip-1.py": FLIP + FLIP_MAIN,
    "threestudent_203_link.html": "<a></a>",
}
NAMES = ("One", "Two", "Three", "Four")
WORKSHEET = (
    '\ufeffIdentifier,"Full name",Status,Grade,"Maximum grade","Last modified (grade)","Feedback comments"\n'
    + "".join(f'"Participant {101 + i}","Student {name}",,,20.00,-,\n' for i, name in enumerate(NAMES))
)
GRADEBOOK = 'Student,ID,SIS Login ID,Section,"Quiz (76)","Flip (77)"\n    Points Possible,,,,5.00,10.00\n' + "".join(
    f'"{name}, Student",{201 + i},s{i},A,4.00,\n' for i, name in enumerate(NAMES)
)

if __name__ == "__main__":
    root = Path(sys.argv[1])
    root.mkdir()
    everything: Files = {f"plain/{name}": content for name, content in PLAIN.items()}
    everything |= {
        "moodle.zip": zipped(MOODLE),
        "moodle.csv": WORKSHEET,
        "canvas.zip": zipped(CANVAS),
        "canvas.csv": GRADEBOOK,
    }
    for name, content in everything.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(content.encode() if isinstance(content, str) else content)
