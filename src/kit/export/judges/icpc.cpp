// The legacy ICPC format, which is the one that Kattis's own tools accept.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "io/errors.hpp"
#include "kit/export/judges/packer.hpp"

namespace gridsmith::kit {
namespace {

/// Kattis multiplies the slowest accepted run by this, and rounds to whole seconds.
constexpr int kTimeMultiplier = 2;

void add_icpc_files(Packer& packer, const std::string& more_settings) {
  const Puzzle& puzzle = packer.puzzle;
  const StatementPage& page = packer.page;
  packer.add(
      "problem.yaml",
      fmt::format("name: {}\nuuid: {}\nsource: \"{}\"\nlicense: permission\nrights_owner: The gridsmith authors\n"
                  "validation: custom\nlimits:\n  memory: {}\n{}",
                  page.text.title, page.text.uuid, page.text.source, page.limits.mebibytes, more_settings));
  packer.add(".timelimit", fmt::format("{}\n", page.limits.seconds));
  packer.add("problem_statement/problem.en.tex", latex_statement(page));
  packer.add("editorial.md", markdown_editorial(puzzle, Maths::dollars));
  for (const Test& test : packer.tests)
    if (test.is_sample()) packer.add_test(test, "data/sample/" + test.name, ".ans");
  packer.add("input_validators/validator/validator.cpp", validator_source(puzzle, Convention::kattis));
  packer.add("output_validators/checker/checker.cpp", checker_source(puzzle, Convention::kattis));
  packer.add("submissions/accepted/solution.cpp", solution_source(puzzle));
}

/// Kattis refuses a package if a submission's verdict is not that of its folder. So a slow program that a faster
/// machine might bring within the limit goes where it is not run.
std::string submission_folder(const Mistake& mistake, double limit_seconds, bool is_scored) {
  constexpr double kSlownessMargin = 5;
  if (const std::optional<Slowness>& slow = mistake.too_slow;
      slow && (is_scored ? slow->subtask_seconds : slow->all_tests_seconds) < kSlownessMargin * limit_seconds)
    return "slow/";
  if (is_scored && mistake.score != 0) return "submissions/partially_accepted/";
  return mistake.too_slow ? "submissions/time_limit_exceeded/" : "submissions/wrong_answer/";
}

void add_submissions(Packer& packer, bool is_scored) {
  if (is_scored && (packer.request.own_subtasks || packer.request.own_tests)) return packer.add_loose_mistakes();
  for (const Mistake& mistake : packer.puzzle.test_kit().mistakes)
    packer.add_mistake(submission_folder(mistake, packer.page.limits.seconds, is_scored), mistake);
}

void add_pass_fail_data(Packer& packer) {
  for (const Test& test : packer.tests)
    if (!test.is_sample()) packer.add_test(test, "data/secret/" + test.name, ".ans");
  add_submissions(packer, /*is_scored=*/false);
}

/// A group cannot name another's tests, so each holds copies of all its own.
void add_scoring_data(Packer& packer) {
  // A group inherits each key that it leaves out, and `ignore_sample` is an error below the root.
  packer.add("data/testdata.yaml", "on_reject: continue\ngrader_flags: ignore_sample\nrange: 0 100\n");
  packer.add("data/sample/testdata.yaml", "grader_flags: first_error\naccept_score: 0\nrange: 0 0\n");
  // Kattis ignores the score of a rejected submission.
  packer.add("data/secret/testdata.yaml", "grader_flags: first_error accept_if_any_accepted\n");
  add_submissions(packer, /*is_scored=*/true);

  const std::size_t digits = std::to_string(packer.subtasks.size()).size();
  std::size_t number = 0;
  for (const Subtask& subtask : packer.subtasks) {
    const std::string folder = fmt::format("data/secret/subtask{:0{}}/", ++number, digits);
    packer.add(folder + "testdata.yaml",
               fmt::format("on_reject: break\ngrader_flags: min\naccept_score: {0}\nrange: 0 {0}\n", subtask.points));
    for (const std::size_t index : subtask.tests)
      packer.add_test(packer.tests[index], folder + packer.tests[index].name, ".ans");
  }
}

/// The format has no key for the time limit, so a right program that takes a known time has to set it.
void fix_kattis_time_limit(Packer& packer) {
  double& seconds = packer.page.limits.seconds;
  if (const double whole = std::ceil(seconds); whole != seconds) {
    packer.note(fmt::format("Kattis takes whole seconds, so the time limit is {} s", whole));
    seconds = whole;
  }
  // Some versions round up and others to the nearest, and the program overshoots a little.
  constexpr double kShortfall = 0.4;
  packer.add("submissions/accepted/sets-time-limit.cpp",
             paced_solution_source(packer.puzzle, (seconds - kShortfall) / kTimeMultiplier));
}

}  // namespace

void pack_for_kattis(Packer& packer) {
  const PackageRequest& request = packer.request;
  const std::string puzzle_name(packer.puzzle.name);
  const bool legal_name = !request.base_name.empty() && std::ranges::all_of(request.base_name, [](char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
  });
  if (request.zip) packer.root = (legal_name ? request.base_name : puzzle_name) + "/";
  if (!legal_name)
    packer.note(fmt::format("Kattis takes only a-z and 0-9 in a package's name: rename this one to {}{}", puzzle_name,
                            request.zip ? ".zip" : ""));

  fix_kattis_time_limit(packer);
  std::string settings = fmt::format("  time_multiplier: {}\n", kTimeMultiplier);
  if (packer.is_all_or_nothing()) {
    packer.page.subtasks = {};
    add_pass_fail_data(packer);
  } else {
    settings += "type: scoring\ngrading:\n  show_test_data_groups: true\n";
    add_scoring_data(packer);
  }
  add_icpc_files(packer, settings);
}

void pack_for_domjudge(Packer& packer) {
  if (packer.request.own_subtasks && !packer.is_all_or_nothing())
    throw ArgumentError("a DOMjudge package is pass or fail, so it cannot score these subtasks");
  StatementPage& page = packer.page;
  page.subtasks = {};
  add_icpc_files(packer, "");
  add_pass_fail_data(packer);
  packer.add("domjudge-problem.ini",
             fmt::format("name = \"{}\"\ntimelimit = {}\n", page.text.title, page.limits.seconds));
  packer.add("problem.html", html_statement(page));
  if (!packer.is_all_or_nothing())
    packer.note("a DOMjudge package is pass or fail: it has no subtasks, and a submission must pass every test");
}

}  // namespace gridsmith::kit
