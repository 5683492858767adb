#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "kit/export/judges/packer.hpp"

namespace gridsmith::kit {
namespace {

// What Hydro allows a problem by default. Past these it refuses the upload, or every submission.
constexpr long long kHydroMilliseconds = 60'000;
constexpr std::size_t kHydroCases = 100;
constexpr std::ptrdiff_t kHydroFiles = 100;
constexpr std::uint64_t kHydroMebibytes = 512;

struct HydroCase {
  std::size_t test;
  long long milliseconds;
};

struct HydroSubtask {
  /// Its place among all the subtasks, from 1.
  std::size_t id;
  /// Earlier subtasks that must pass too.
  std::vector<std::size_t> needs = {};
  std::vector<HydroCase> cases = {};
};

/// Every listed case counts towards the caps, so a subtask depends on the earlier ones that it holds whole, and lists
/// only its other tests. Hydro would not run a subtask that has no points.
std::vector<HydroSubtask> plan_hydro_subtasks(const Packer& packer) {
  const std::vector<Subtask>& subtasks = packer.subtasks;
  std::vector<HydroSubtask> plan;
  for (std::size_t index = 0; index < subtasks.size(); ++index) {
    if (subtasks[index].points == 0) continue;
    HydroSubtask entry{index + 1};
    std::vector<std::size_t> rest = subtasks[index].tests;
    for (const HydroSubtask& earlier : plan) {
      const std::vector<std::size_t>& held = subtasks[earlier.id - 1].tests;
      if (!std::ranges::includes(subtasks[index].tests, held)) continue;
      entry.needs.push_back(earlier.id);
      std::erase_if(rest, [&](std::size_t test) { return std::ranges::binary_search(held, test); });
    }
    if (rest.empty()) rest.push_back(subtasks[index].tests.front());
    for (const std::size_t test : rest) entry.cases.push_back({test, packer.milliseconds()});
    plan.push_back(std::move(entry));
  }
  return plan;
}

long long total_milliseconds(const std::vector<HydroSubtask>& plan) {
  long long total = 0;
  for (const HydroSubtask& subtask : plan)
    for (const HydroCase& entry : subtask.cases) total += entry.milliseconds;
  return total;
}

/// Halves the limit of small boards with short times, where it hardly matters, if that brings the total under the cap.
/// It takes the smallest first, and no more than it must.
void fit_hydro_cap(Packer& packer, std::vector<HydroSubtask>& plan) {
  constexpr std::size_t kMostCells = 144;
  constexpr std::uint64_t kLargestParameter = 1000;
  const long long excess = total_milliseconds(plan) - kHydroMilliseconds;
  if (excess <= 0) return;
  std::multimap<std::size_t, HydroCase*> small_by_cells;
  for (HydroSubtask& subtask : plan)
    for (HydroCase& entry : subtask.cases) {
      const Header header = parse_test(packer.puzzle.test_kit(), packer.tests[entry.test].input()).header;
      const auto cells = static_cast<std::size_t>(header.size.area());
      if (cells <= kMostCells && header.parameter <= kLargestParameter) small_by_cells.emplace(cells, &entry);
    }
  const long long half = packer.milliseconds() / 2;
  if (half * std::ssize(small_by_cells) < excess) return;

  long long saved = 0;
  std::size_t most_cells = 0;
  for (const auto& [cells, entry] : small_by_cells) {
    if (saved >= excess) break;
    entry->milliseconds -= half;
    saved += half;
    most_cells = cells;
  }
  packer.page.limits_remark = fmt::format("Some tests of {} cells or fewer allow half that time.", most_cells);
  packer.note(fmt::format("to fit Hydro's cap of {} s for all tests, some of {} cells or fewer get half the time limit",
                          kHydroMilliseconds / 1000, most_cells));
}

/// Hydro doubles these languages' limits before it applies its cap, so they get only as much more as still fits.
std::string fit_jvm_languages(Packer& packer, long long total) {
  if (2 * total <= kHydroMilliseconds || total > kHydroMilliseconds) return "";
  // Quarters are exact in floating point, so Hydro's sum cannot round past the cap.
  const double rate = std::floor(4.0 * kHydroMilliseconds / static_cast<double>(total)) / 4;
  packer.note(fmt::format("to fit Hydro's cap of {} s for all tests, the time factor of Java and Kotlin is {}, not 2",
                          kHydroMilliseconds / 1000, rate));
  return fmt::format("time_limit_rate:\n  java: {0}\n  kt: {0}\n  kt.jvm: {0}\n", rate);
}

void note_hydro_caps(Packer& packer, const std::vector<HydroSubtask>& plan) {
  std::size_t cases = 0;
  for (const HydroSubtask& subtask : plan) cases += subtask.cases.size();
  const long long total = total_milliseconds(plan);
  const std::uint64_t mebibytes = packer.request.limits.mebibytes;
  if (total <= kHydroMilliseconds && cases <= kHydroCases && mebibytes <= kHydroMebibytes) return;
  packer.note(fmt::format(
      "by default Hydro allows {} cases, {} s for all together and {} MiB, and this package has {}, {} s and {} MiB; "
      "lower the limits, or have the judge's raised",
      kHydroCases, kHydroMilliseconds / 1000, kHydroMebibytes, cases, static_cast<double>(total) / 1000, mebibytes));
}

std::string hydro_subtask_text(const Packer& packer, const HydroSubtask& subtask) {
  std::string text =
      fmt::format("  - id: {}\n    score: {}\n    type: min\n", subtask.id, packer.subtasks[subtask.id - 1].points);
  if (!subtask.needs.empty()) text += fmt::format("    if: [{}]\n", fmt::join(subtask.needs, ", "));
  text += "    cases:\n";
  for (const HydroCase& entry : subtask.cases) {
    text += fmt::format("      - input: {0}.in\n        output: {0}.out\n", packer.tests[entry.test].name);
    if (entry.milliseconds != packer.milliseconds()) text += fmt::format("        time: {}ms\n", entry.milliseconds);
  }
  return text;
}

}  // namespace

void pack_for_hydro(Packer& packer) {
  const Puzzle& puzzle = packer.puzzle;
  std::vector<HydroSubtask> plan = plan_hydro_subtasks(packer);
  fit_hydro_cap(packer, plan);
  note_hydro_caps(packer, plan);
  // A `validator` key would turn hacks on. Hydro gives the checker no answer to a hack, so every hack would succeed.
  std::string config =
      fmt::format("type: default\ntime: {}ms\nmemory: {}m\nchecker_type: testlib\nchecker: checker.cc\n",
                  packer.milliseconds(), packer.request.limits.mebibytes);
  config += fit_jvm_languages(packer, total_milliseconds(plan)) + "subtasks:\n";
  for (const HydroSubtask& subtask : plan) config += hydro_subtask_text(packer, subtask);

  if (packer.request.zip) packer.root = std::string(puzzle.name) + "/";
  packer.add("problem.yaml", fmt::format("title: \"{}\"\n", packer.page.text.title));
  packer.add("problem.md", markdown_statement(packer.page, Maths::dollars));
  // Hydro shows solution/ to guests, and ignores other files at the root.
  packer.add("editorial.md", markdown_editorial(puzzle, Maths::dollars));
  packer.add("validator.cc", validator_source(puzzle, Convention::testlib));
  for (const Test& test : packer.tests) packer.add_test(test, "testdata/" + test.name, ".out");
  packer.add("testdata/config.yaml", config);
  packer.add("testdata/checker.cc", checker_source(puzzle, Convention::testlib));
  const auto is_test_data = [](const auto& file) { return file.first.find("testdata/") != std::string::npos; };
  if (std::ranges::count_if(packer.files, is_test_data) >= kHydroFiles)
    packer.note(fmt::format(
        "by default Hydro lets a user upload fewer than {} files of test data, so have an administrator import this",
        kHydroFiles));
  packer.add("std/solution.cc", solution_source(puzzle));
}

}  // namespace gridsmith::kit
