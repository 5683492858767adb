"""Scores submissions as each judge would, from nothing but its package, and compares that with `gridsmith judge`.

Call it with a puzzle and any options of `export`, in an empty folder, with gridsmith on the PATH.
"""

import functools
import json
import os
import subprocess
import sys
from pathlib import Path

import yaml

PUZZLE, *OPTIONS = sys.argv[1:]


@functools.cache
def load(path):
    return yaml.safe_load(path.read_text())


def kattis(root, passes):
    def grade(folder, inherited):
        config = inherited | load(folder / "testdata.yaml")
        results = []
        for item in sorted(folder.iterdir()):
            if item.is_dir():
                results.append(grade(item, config))
            elif item.suffix == ".in":
                results.append((True, config["accept_score"]) if passes(item) else (False, 0))
            if results and not results[-1][0] and config["on_reject"] == "break":
                break
        flags = config["grader_flags"].split()
        if "ignore_sample" in flags:
            assert folder.name == "data"
            assert config["on_reject"] == "continue"
            results = results[1:]
        accepted = (any if "accept_if_any_accepted" in flags else all)(verdict for verdict, _ in results)
        score = (min if "min" in flags else sum)(score for _, score in results) if accepted else 0
        lowest, highest = map(float, config["range"].split())
        assert lowest <= score <= highest
        return accepted, score

    assert load(root / "problem.yaml")["type"] == "scoring"
    return grade(root / "data", {"on_reject": "break", "accept_score": 1, "grader_flags": ""})[1]


def hydro(root, passes):
    failed = set()
    score = 0
    for subtask in load(root / "testdata/config.yaml")["subtasks"]:
        assert subtask["type"] == "min"
        assert subtask["score"] > 0
        assert subtask["cases"]
        if failed.isdisjoint(subtask.get("if", [])) and all(
            passes(root / "testdata" / case["input"]) for case in subtask["cases"]
        ):
            score += subtask["score"]
        else:
            failed.add(subtask["id"])
    return score


def luogu(root, passes):
    scores = {}
    for name, case in load(root / "config.yml").items():
        scores.setdefault(case["subtaskId"], []).append(case["score"] if passes(root / name) else 0)
    return sum(map(min, scores.values()))


def dmoj(root, passes):
    score = 0
    for entry in load(root / "init.yml")["test_cases"]:
        if all(passes(root / case["in"]) for case in entry.get("batched", [entry])):
            score += entry["points"]
        elif entry["points"] == 0:
            break
    return score


def oj(root, passes):
    """Runs score.sh with a stand-in for oj, which fails if its folder holds a test that is to fail."""
    Path("oj-bin").mkdir(exist_ok=True)
    stand_in = Path("oj-bin/oj")
    stand_in.write_text(
        '#!/bin/sh\n[ "$1 $2" = "test --directory" ] || exit 2\nfolder=$3\nshift $(($# - 2))\n'
        '[ "$1" = -c ] && ! ls "$folder" | grep -qxF "$2"\n'
    )
    stand_in.chmod(0o755)
    failing = "\n".join(test.name for test in (root / "test").glob("*.in") if not passes(test))
    environment = os.environ | {"PATH": f"{stand_in.parent.resolve()}:{os.environ['PATH']}"}
    output = subprocess.check_output(["sh", root / "score.sh", "-c", failing or "none"], env=environment, text=True)
    return int(output.split()[-3])


def expect_hydro_to_fit_its_caps():
    config = load(Path("hydro/testdata/config.yaml"))
    cases = [case for subtask in config["subtasks"] for case in subtask["cases"]]
    total = sum(int(case.get("time", config["time"]).removesuffix("ms")) for case in cases)
    for language in ("java", "kt", "kt.jvm"):
        rate = config.get("time_limit_rate", {}).get(language, 2)
        assert total <= rate * total <= 60_000, (rate, total)
    assert len(list(Path("hydro/testdata").iterdir())) < 100


def judged_score(failing):
    """Of a right program that goes wrong on this one input."""
    Path("failing").write_bytes(failing)
    program = f"cat >seen; cmp -s seen failing || gridsmith solve {PUZZLE} seen"
    command = ["gridsmith", "judge", PUZZLE, *OPTIONS, "--json", "--time-limit", "60", "--", "sh", "-c", program]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE).stdout)["score"]


def main():
    judges = [kattis, hydro, luogu, dmoj, oj]
    for name in [judge.__name__ for judge in judges]:
        subprocess.run(["gridsmith", "export", PUZZLE, *OPTIONS, "--for", name, "-o", name], check=True)
    unscored = OPTIONS[: OPTIONS.index("--subtasks")] if "--subtasks" in OPTIONS else OPTIONS
    subprocess.run(["gridsmith", "export", PUZZLE, *unscored, "--for", "domjudge", "-o", "domjudge"], check=True)
    contents = {path: path.read_bytes() for path in Path().rglob("*.in")}
    inputs = [contents[path] for path in sorted(Path("oj/test").glob("*.in"))]
    assert [contents[path] for path in sorted(Path("domjudge/data").rglob("*.in"))] == inputs
    expect_hydro_to_fit_its_caps()

    # The real judge and score.sh are slow, so they take one input for each score.
    scores = set()
    for failing in [b"", *inputs]:
        passes = {path: content != failing for path, content in contents.items()}.__getitem__
        found = {judge.__name__: judge(Path(judge.__name__), passes) for judge in judges[:-1]}
        if found["dmoj"] not in scores:
            found |= {"oj": oj(Path("oj"), passes), "judge": judged_score(failing)}
        assert len(set(found.values())) == 1, (found, failing[:40])
        scores.add(found["dmoj"])
    print(*sorted(scores))


main()
