#include <fmt/format.h>

#include "kit/export/judges/packer.hpp"

namespace gridsmith::kit {
namespace {

/// oj knows no points, so this runs it once for each subtask. It takes the two limits, and then the subtasks' lines.
constexpr std::string_view kScoreScript = R"(#!/bin/sh
# Scores a program by subtasks. The arguments go to `oj test`, as in:
#   sh score.sh -c ./a.out --judge-command ./checker
set -eu
command -v oj >/dev/null || {{ echo "score.sh needs oj, from online-judge-tools" >&2; exit 2; }}
memory="--mle {}"
env time -f %M true 2>/dev/null || {{ memory=; echo "oj needs GNU time to limit memory, so there is no limit" >&2; }}
tests=$(dirname "$0")/test
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
number=0
total=0
# A line gives a subtask's points, and then its tests.
while read -r points names; do
  number=$((number + 1))
  mkdir "$work/$number"
  for name in $names; do cp "$tests/$name.in" "$tests/$name.out" "$work/$number"; done
  score=0
  if oj test --directory "$work/$number" --tle {} $memory "$@" </dev/null >&2; then score=$points; fi
  echo "Subtask $number: $score of $points"
  total=$((total + score))
done <<SUBTASKS
{}SUBTASKS
echo "Score: $total of 100."
)";

}  // namespace

void pack_for_oj(Packer& packer) {
  for (const Test& test : packer.tests) packer.add_test(test, "test/" + test.name, ".out");
  std::string lines;
  for (const Subtask& subtask : packer.subtasks) {
    lines += std::to_string(subtask.points);
    for (const std::size_t index : subtask.tests) lines += " " + packer.tests[index].name;
    lines += '\n';
  }
  const Limits& limits = packer.request.limits;
  // oj's megabyte is 1000 of the KiB that GNU time reports.
  const double megabytes = static_cast<double>(limits.mebibytes * 1024) / 1000;
  packer.add("score.sh", fmt::format(kScoreScript, megabytes, limits.seconds, lines));
  packer.add("checker.cpp", checker_source(packer.puzzle, Convention::testlib));
  packer.add_loose_files(Maths::dollars);
  packer.note("compile checker.cpp, and give it to oj test with --judge-command; score.sh adds up the subtasks");
}

}  // namespace gridsmith::kit
