#include "cli/reports/scoreboard.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "io/text.hpp"

namespace gridsmith::cli {

double rounded_seconds(double seconds) { return std::round(seconds * 1e6) / 1e6; }

io::Value subtasks_json(const kit::ScoredSet& set, const kit::Scorecard& scorecard) {
  io::Value::List subtasks;
  for (const kit::Subtask& subtask : set.subtasks) {
    const std::optional<std::size_t> failure = scorecard.first_failure(subtask);
    subtasks.emplace_back(
        io::Value::Members{{"limits", subtask.describe_limits()},
                           {"points", subtask.points},
                           {"score", scorecard.score(subtask)},
                           {"passed", scorecard.passed(subtask)},
                           {"total", subtask.tests.size()},
                           {"failed_test", failure ? io::Value(set.tests[*failure].name) : io::Value()}});
  }
  return subtasks;
}

std::string json_line(io::Value::Members object) {
  const std::string json = io::Value(std::move(object)).json();
  std::string line;
  for (std::string_view rest = json; !rest.empty();) {
    const auto [code, bytes] = io::first_character(rest);
    line += code == contest::kNotUtf8 ? "\uFFFD" : rest.substr(0, bytes);
    rest.remove_prefix(bytes);
  }
  return line + '\n';
}

std::string Scoreboard::last_row() const {
  constexpr std::string_view kRow = "{:<24} {:<9} {:>8} {:>10}{}\n";
  const kit::Trial& trial = trials.back();
  const double mebibytes = static_cast<double>(trial.run.ending.peak_bytes) / kit::kMebibyte;
  std::string rows = trials.size() == 1 ? fmt::format(kRow, "test", "verdict", "time", "memory", "") : "";
  return rows + fmt::format(kRow, set.tests[trials.size() - 1].name, name_of(trial.verdict),
                            fmt::format("{:.3f} s", trial.run.ending.seconds),
                            measures_memory ? fmt::format("{:.1f} MiB", mebibytes) : "-",
                            trial.failed() ? "  " + trial.reason : "");
}

std::string Scoreboard::totals() const {
  const auto passed = std::ranges::count(trials, kit::TestVerdict::accepted, &kit::Trial::verdict);
  std::string text = fmt::format("\nPassed {} of {}.\n", passed, set.tests.size());
  unsigned points = 0;
  for (const kit::Subtask& subtask : set.subtasks) points += subtask.points;
  if (!set.subtasks.empty()) text += fmt::format("Score: {} of {}.\n", scorecard.score(), points);
  if (trials.empty()) return text;
  for (const kit::Subtask& subtask : set.subtasks) {
    text += fmt::format("{:>5} of {:<3} {}", scorecard.score(subtask), subtask.points, subtask.describe_limits());
    if (const std::optional<std::size_t> failure = scorecard.first_failure(subtask)) {
      text += ": fails " + set.tests[*failure].name;
    } else if (scorecard.passed(subtask) < subtask.tests.size()) {
      text += ": not run to its end";
    }
    text += '\n';
  }
  return text;
}

std::string Scoreboard::json(kit::TestVerdict verdict) const {
  using io::Value;
  const auto memory = [&](std::uint64_t bytes) { return measures_memory ? Value(bytes) : Value(); };
  Value::Members report = {{"puzzle", puzzle.name},
                           {"time_limit_seconds", limits.seconds},
                           {"memory_limit_bytes", memory(limits.bytes())},
                           {"score", set.subtasks.empty() ? Value() : Value(scorecard.score())},
                           {"subtasks", subtasks_json(set, scorecard)}};
  if (language != nullptr) report.emplace_back("language", language->name);
  if (compilation.failed()) {
    report.emplace_back("reason", compilation.reason);
    report.emplace_back("compiler_messages", kit::excerpt(compilation.run.errors));
  }
  Value::List tests;
  for (const kit::Trial& trial : trials)
    tests.emplace_back(Value::Members{{"name", set.tests[tests.size()].name},
                                      {"verdict", name_of(trial.verdict)},
                                      {"seconds", rounded_seconds(trial.run.ending.seconds)},
                                      {"memory_bytes", memory(trial.run.ending.peak_bytes)},
                                      {"reason", trial.reason}});
  report.emplace_back("verdict", name_of(verdict));
  report.emplace_back("passed", std::ranges::count(trials, kit::TestVerdict::accepted, &kit::Trial::verdict));
  report.emplace_back("total", set.tests.size());
  report.emplace_back("tests", std::move(tests));
  return json_line(std::move(report));
}

}  // namespace gridsmith::cli
