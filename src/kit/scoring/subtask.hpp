#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "io/message.hpp"
#include "io/source.hpp"
#include "puzzle/test_kit.hpp"

namespace gridsmith::kit {

inline constexpr unsigned kFullScore = 100;

/// A limit that is tighter than the contest's.
struct Bound {
  Quantity quantity;
  contest::Range range;

  /// For the cells, every one must be in range.
  [[nodiscard]] bool holds(const TestCase& test) const;
  /// Such as "T <= 50000", "H = 1" or "5 <= N <= 10".
  [[nodiscard]] std::string describe() const;
};

struct Subtask {
  unsigned points = 0;
  /// At most one for each quantity.
  std::vector<Bound> bounds = {};
  /// Every test of the set that is within the bounds and is no sample, by rising index. Subtasks overlap.
  std::vector<std::size_t> tests = {};

  [[nodiscard]] bool admits(const TestCase& test) const;
  /// Such as "N <= 10, T <= 50000", or "no further limits".
  [[nodiscard]] std::string describe_limits() const;
};

/// Reads a subtask from each line: its points, and then its limits, as in "40 for N <= 10, T <= 50,000". The points
/// must add up to kFullScore. The subtasks have no tests yet. Throws InputError.
[[nodiscard]] std::vector<Subtask> read_subtasks(const TestKit& kit, const io::InputFile& file,
                                                 const io::NoteSink& note);

[[nodiscard]] inline io::InputFile default_subtasks(const TestKit& kit) {
  return {"the default subtasks", std::string(kit.subtasks)};
}

}  // namespace gridsmith::kit
