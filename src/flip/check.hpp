#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "contest/verdict.hpp"
#include "flip/counters/machine.hpp"
#include "flip/game.hpp"
#include "flip/question.hpp"
#include "puzzle/input.hpp"

namespace gridsmith::flip {

/// What an output must answer, and how it is written.
struct Expectation {
  Question question = {};
  /// When empty, each file's extension decides.
  std::optional<PressFormat> format = {};

  [[nodiscard]] PressFormat format_of(std::string_view path) const;
};

/// Judges the answer for one board. `legal_presses`, if given, receives the output's presses up to the first illegal
/// one, as cells of the buttons' layout. For the nullity, the game need have no lights.
[[nodiscard]] contest::Verdict check(const Game& game, const Expectation& expected, const Submission& submission,
                                     const Options& options, std::vector<Cell>* legal_presses = nullptr);

/// Judges the answers for many boards, which follow one another. The first fault decides.
[[nodiscard]] contest::Verdict check_many(std::span<const Series> games, const Expectation& expected,
                                          const Submission& submission, const Options& options);
[[nodiscard]] contest::Verdict check_many(std::span<const Machine> machines, const Expectation& expected,
                                          const Submission& submission, const Options& options);

}  // namespace gridsmith::flip
