"""Writes sample classes for `grade even` into a new folder. sample_classes_test.cpp has the right marks."""

import io
import json
import sys
import zipfile
from pathlib import Path

PYTHON = """import sys
def sweep(numbers):
    h, w, *coins = numbers
    path = [(r, c if r % 2 == 0 else w - 1 - c) for r in range(h) for c in range(w)]
    moves, carried = [], 0
    for (r, c), (y, x) in zip(path, path[1:]):
        carried = (coins[r * w + c] + carried) % 2
        if carried:
            moves.append(f"{r + 1} {c + 1} {y + 1} {x + 1}")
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
    "Student One_101_assignsubmission_file/even.py": RIGHT,
    "Student One_101_assignsubmission_onlinetext/onlinetext.html": "<p>Done</p>",
    "Student Two_102_assignsubmission_file/work.zip": zipped({"a.py": "print(0)\n"}),
    "Student Three_103_assignsubmission_onlinetext/onlinetext.html": "<p>Sorry</p>",
}
CANVAS: Files = {
    "onestudent_201_9001_main.py": "import sys\nfrom helper import sweep\n" + PYTHON_MAIN,
    "onestudent_201_9002_helper.py": PYTHON,
    "twostudent_LATE_202_9003_even-1.py": RIGHT,
    "threestudent_203_link.html": "<a></a>",
}
NAMES = ("One", "Two", "Three", "Four")
WORKSHEET = (
    '\ufeffIdentifier,"Full name",Status,Grade,"Maximum grade","Last modified (grade)","Feedback comments"\n'
    + "".join(f'"Participant {101 + i}","Student {name}",,,20.00,-,\n' for i, name in enumerate(NAMES))
)
GRADEBOOK = 'Student,ID,SIS Login ID,Section,"Quiz (76)","Even (77)"\n    Points Possible,,,,5.00,10.00\n' + "".join(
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
