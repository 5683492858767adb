#pragma once

#include <span>
#include <string>

#include "kit/process/limits.hpp"
#include "kit/scoring/subtask.hpp"
#include "kit/test_set.hpp"

namespace gridsmith::kit {

/// All that a statement shows.
struct StatementPage {
  Statement text;
  Limits limits;
  /// It shows the samples among these.
  std::span<const Test> tests;
  /// Empty if a submission must pass every test.
  std::span<const Subtask> subtasks;
  /// A sentence to follow the limits.
  std::string limits_remark = {};
};

/// How a judge's Markdown marks a formula: $N$, or DMOJ's ~N~. A terminal has no mark.
enum class Maths { dollars, tildes, plain };

[[nodiscard]] std::string markdown_statement(const StatementPage& page, Maths maths);
[[nodiscard]] std::string html_statement(const StatementPage& page);
/// For Kattis, which adds the samples itself.
[[nodiscard]] std::string latex_statement(const StatementPage& page);

/// The puzzle's kit/editorial.md, then the faults of its wrong programs, and its solution.
[[nodiscard]] std::string markdown_editorial(const Puzzle& puzzle, Maths maths);

}  // namespace gridsmith::kit
