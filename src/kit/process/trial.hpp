#pragma once

#include <string>
#include <string_view>

#include "kit/process/program.hpp"
#include "puzzle/puzzle.hpp"

namespace gridsmith::kit {

enum class TestVerdict { accepted, wrong, malformed, time, memory, crash, compile };

[[nodiscard]] std::string_view name_of(TestVerdict verdict);

/// A program's run on one input, or its compilation, judged.
struct Trial {
  std::string input;
  platform::ProcessResult run;
  TestVerdict verdict = TestVerdict::accepted;
  /// One line, safe to print.
  std::string reason = {};

  [[nodiscard]] bool failed() const { return verdict != TestVerdict::accepted; }
};

struct Ruling {
  TestVerdict verdict;
  std::string reason;
};

/// `accepted` if the run was clean, whatever it printed.
[[nodiscard]] Ruling judge_ending(const platform::Ending& ending, const Limits& limits);

/// Judges a program on legal contest tests, with the checker of `check`.
class Referee {
 public:
  Referee(const Puzzle& puzzle, Program& program) : puzzle_(puzzle), program_(program) {}

  [[nodiscard]] const Puzzle& puzzle() const { return puzzle_; }

  /// An output that equals `right_answer` is accepted with no more ado.
  [[nodiscard]] Trial judge(std::string input, const Limits& limits, std::string_view right_answer = {});

  /// Adds the causes that take a second check, or a second build and run, to find. For a failure that will be shown.
  void explain(Trial& failure, const Limits& limits);

 private:
  const Puzzle& puzzle_;
  Program& program_;
};

}  // namespace gridsmith::kit
