#pragma once

#include <string>
#include <vector>

#include "puzzle/puzzle.hpp"

namespace gridsmith::kit {

/// The texts of an exported package, as plain text for a terminal. None holds a program.
struct Lesson {
  std::string statement;
  /// Each gives away more than the one before.
  std::vector<std::string> hints = {};
  /// The editorial after its hints.
  std::string method = {};
};

[[nodiscard]] Lesson lesson_for(const Puzzle& puzzle);

}  // namespace gridsmith::kit
