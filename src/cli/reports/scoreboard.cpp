#include "cli/reports/scoreboard.hpp"

#include <fmt/format.h>

#include <cmath>

#include "cli/reports/evidence.hpp"
#include "io/output_file.hpp"

namespace gridsmith::cli {

double rounded_seconds(double seconds) { return std::round(seconds * 1e6) / 1e6; }

nlohmann::ordered_json subtasks_json(const kit::ScoredSet& set, const kit::Scorecard& scorecard) {
  nlohmann::ordered_json subtasks = nlohmann::ordered_json::array();
  for (const kit::Subtask& subtask : set.subtasks) {
    const std::optional<std::size_t> failure = scorecard.first_failure(subtask);
    subtasks.push_back({{"limits", subtask.describe_limits()},
                        {"points", subtask.points},
                        {"score", scorecard.score(subtask)},
                        {"passed", scorecard.passed(subtask)},
                        {"total", subtask.tests.size()},
                        {"failed_test", failure ? nlohmann::ordered_json(set.tests[*failure].name) : nullptr}});
  }
  return subtasks;
}

Scoreboard::Scoreboard(const Puzzle& puzzle, const kit::Limits& limits, bool measures_memory, bool json)
    : measures_memory_(measures_memory),
      json_(json),
      report_{{"puzzle", puzzle.name},
              {"time_limit_seconds", limits.seconds},
              {"memory_limit_bytes", memory_json(limits.bytes())},
              {"score", nullptr},
              {"subtasks", nlohmann::ordered_json::array()}} {}

void Scoreboard::add_source(const kit::Language& language, const kit::Trial& compilation) {
  report_["language"] = language.name;
  if (!compilation.failed()) return;
  report_.update({{"reason", compilation.reason}, {"compiler_messages", kit::excerpt(compilation.run.errors)}});
  if (!json_) io::save_file("-", describe_trial(compilation));
}

void Scoreboard::add_test(const std::string& name, const kit::Trial& trial) {
  const platform::Ending& run = trial.run.ending;
  if (tests_.empty()) print_row("test", "verdict", "time", "memory", "");
  print_row(name, name_of(trial.verdict), fmt::format("{:.3f} s", run.seconds),
            measures_memory_ ? fmt::format("{:.1f} MiB", static_cast<double>(run.peak_bytes) / kit::kMebibyte) : "-",
            trial.failed() ? "  " + trial.reason : "");
  tests_.push_back({{"name", name},
                    {"verdict", name_of(trial.verdict)},
                    {"seconds", rounded_seconds(run.seconds)},
                    {"memory_bytes", memory_json(run.peak_bytes)},
                    {"reason", trial.reason}});
  if (!trial.failed()) ++passed_;
}

void Scoreboard::add_score(const kit::ScoredSet& set, const kit::Scorecard& scorecard) {
  report_.update({{"score", scorecard.score()}, {"subtasks", subtasks_json(set, scorecard)}});
  unsigned points = 0;
  for (const kit::Subtask& subtask : set.subtasks) points += subtask.points;
  score_lines_ = fmt::format("Score: {} of {}.\n", scorecard.score(), points);
  if (tests_.empty()) return;
  for (const kit::Subtask& subtask : set.subtasks) {
    score_lines_ +=
        fmt::format("{:>5} of {:<3} {}", scorecard.score(subtask), subtask.points, subtask.describe_limits());
    if (const std::optional<std::size_t> failure = scorecard.first_failure(subtask)) {
      score_lines_ += ": fails " + set.tests[*failure].name;
    } else if (scorecard.passed(subtask) < subtask.tests.size()) {
      score_lines_ += ": not run to its end";
    }
    score_lines_ += '\n';
  }
}

void Scoreboard::finish(kit::TestVerdict verdict, std::size_t total, const std::string& advice) {
  report_.update({{"verdict", name_of(verdict)}, {"passed", passed_}, {"total", total}, {"tests", tests_}});
  io::save_file("-", json_ ? report_.dump() + "\n"
                           : fmt::format("\nPassed {} of {}.\n{}{}", passed_, total, score_lines_, advice));
}

nlohmann::ordered_json Scoreboard::memory_json(std::uint64_t bytes) const {
  return measures_memory_ ? nlohmann::ordered_json(bytes) : nullptr;
}

void Scoreboard::print_row(std::string_view name, std::string_view verdict, std::string_view time,
                           std::string_view memory, std::string_view reason) const {
  if (!json_) io::save_file("-", fmt::format("{:<24} {:<9} {:>8} {:>10}{}\n", name, verdict, time, memory, reason));
}

}  // namespace gridsmith::cli
