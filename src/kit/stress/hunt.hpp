#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <unordered_set>
#include <utility>
#include <vector>

#include "core/context.hpp"
#include "core/random.hpp"
#include "kit/process/trial.hpp"
#include "kit/scoring/subtask.hpp"
#include "kit/test_set.hpp"

namespace gridsmith::kit {

/// Of a legal test.
[[nodiscard]] std::size_t longest_side(const Puzzle& puzzle, const std::string& input);

/// Searches legal contest tests for one that a program fails.
class Hunt {
 public:
  /// The program meets only inputs within the subtask's limits.
  Hunt(Referee& referee, const Limits& limits, std::uint64_t seed, Subtask subtask = {})
      : referee_(referee), limits_(limits), random_(seed), subtask_(std::move(subtask)) {}

  /// Goes from the smallest boards up to `most_side`, round after round, until a failure or the end of the budget.
  [[nodiscard]] std::optional<Trial> search(std::size_t most_side, const Context& context);

  /// The trial of a smaller input that gets the same verdict, as small as the budget allows.
  [[nodiscard]] Trial reduce(Trial failure, const Context& context);

  /// How many different inputs the program has been given.
  [[nodiscard]] std::size_t cases() const { return tried_.size(); }
  [[nodiscard]] std::size_t largest_side() const { return largest_side_; }
  /// How many of the fixed tests with no side above `most_side` the search has not come to.
  [[nodiscard]] std::size_t tests_not_reached(std::size_t most_side) const;

 private:
  [[nodiscard]] bool admits(const std::string& input) const;
  /// Nothing if the family that was drawn has no such board.
  [[nodiscard]] std::optional<std::string> draw_input(std::size_t most_side);
  [[nodiscard]] std::optional<std::string> draw_from_any_family(Size size);
  /// Nothing if the program passes, or has had this input before.
  [[nodiscard]] std::optional<Trial> find_failure(const std::optional<std::string>& input);

  Referee& referee_;
  Limits limits_;
  Random random_;
  Subtask subtask_;
  std::vector<Test> tests_;
  std::size_t next_test_ = 0;
  std::unordered_set<std::size_t> tried_;
  std::size_t largest_side_ = 0;
};

}  // namespace gridsmith::kit
