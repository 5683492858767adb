#include <fmt/format.h>

#include <algorithm>

#include "kit/export/judges/packer.hpp"

namespace gridsmith::kit {
namespace {

struct LuoguCase {
  std::size_t test;
  /// From 1, or 0 for a test that no subtask holds.
  std::size_t subtask = 0;
  unsigned score = 0;
};

/// A case has one subtask. So each test keeps its own number in its first subtask, and copies for the others follow.
std::vector<LuoguCase> luogu_cases(const Packer& packer) {
  std::vector<LuoguCase> cases;
  for (std::size_t index = 0; index < packer.tests.size(); ++index) cases.push_back({index});
  std::size_t number = 0;
  for (const Subtask& subtask : packer.subtasks) {
    ++number;
    for (const std::size_t test : subtask.tests) {
      const LuoguCase entry{test, number, subtask.points};
      if (cases[test].subtask == 0) {
        cases[test] = entry;
      } else {
        cases.push_back(entry);
      }
    }
  }
  return cases;
}

void note_luogu_size(Packer& packer) {
  constexpr std::size_t kMostMegabytes = 100;
  std::size_t bytes = 0;
  for (const auto& file : packer.files) bytes += file.second.size();
  if (const std::size_t megabytes = bytes / 1'000'000; megabytes >= kMostMegabytes)
    packer.note(fmt::format("Luogu takes {} MB of tests, and these make {} MB", kMostMegabytes, megabytes));
}

}  // namespace

void pack_for_luogu(Packer& packer) {
  const std::vector<LuoguCase> cases = luogu_cases(packer);
  const std::size_t digits = std::max<std::size_t>(2, std::to_string(cases.size()).size());
  std::string config;
  std::size_t number = 0;
  for (const LuoguCase& entry : cases) {
    // A name may hold only one run of digits.
    const std::string stem = fmt::format("{}{:0{}}", packer.puzzle.name, ++number, digits);
    packer.add_test(packer.tests[entry.test], stem, ".out");
    config += fmt::format("{}.in:\n  timeLimit: {}\n  memoryLimit: {}\n  score: {}\n  subtaskId: {}\n", stem,
                          packer.milliseconds(), packer.request.limits.mebibytes * 1024, entry.score, entry.subtask);
  }
  packer.add("config.yml", config);
  packer.add("checker.cpp", checker_source(packer.puzzle, Convention::luogu));
  note_luogu_size(packer);
  packer.note(
      "on Luogu, enter the statement, add the tag \"Special Judge\", and have each subtask scored by its minimum");
  if (packer.request.zip)
    return packer.note("Luogu's zip may hold only test data; a folder export has the statement in extras/");
  packer.root = "extras/";
  packer.add_loose_files(Maths::dollars);
}

}  // namespace gridsmith::kit
