#include <fmt/format.h>

#include "kit/export/judges/packer.hpp"

namespace gridsmith::kit {

void pack_for_dmoj(Packer& packer) {
  const std::vector<Test>& tests = packer.tests;
  std::vector<bool> is_scored(tests.size());
  // By default DMOJ keeps the start of each output for its author, who could print a secret input there.
  std::string config =
      "checker:\n  name: bridged\n  args:\n    files: checker.cpp\n    lang: CPP17\n    type: testlib\n"
      "    feedback: true\noutput_prefix_length: 0\ntest_cases:\n";
  for (const Subtask& subtask : packer.subtasks) {
    if (subtask.points == 0) continue;
    config += fmt::format("  - points: {}\n    batched:\n", subtask.points);
    for (const std::size_t index : subtask.tests) {
      config += fmt::format("      - in: {0}.in\n        out: {0}.out\n", tests[index].name);
      is_scored[index] = true;
    }
  }
  // DMOJ skips all that follows a failed case with no points, so these come last.
  for (std::size_t index = 0; index < tests.size(); ++index)
    if (!is_scored[index])
      config += fmt::format("  - points: 0\n    in: {0}.in\n    out: {0}.out\n", tests[index].name);

  packer.add("init.yml", config);
  for (const Test& test : tests) packer.add_test(test, test.name, ".out");
  packer.add("checker.cpp", checker_source(packer.puzzle, Convention::dmoj));
  packer.add_loose_files(Maths::tildes);
  const Limits& limits = packer.request.limits;
  packer.note(
      fmt::format("on DMOJ's site, enter statement.md, allow partial points, and set the limits to {} s and {} MiB",
                  limits.seconds, limits.mebibytes));
}

}  // namespace gridsmith::kit
