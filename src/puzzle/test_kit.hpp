#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "contest/range.hpp"
#include "core/random.hpp"
#include "gridsmith/grid.hpp"
#include "puzzle/test_reader.hpp"

namespace gridsmith {

/// What an input says before its cells. A puzzle leaves at zero what it lacks.
struct Header {
  Size size;
  /// Such as the time or the distance.
  std::uint64_t parameter = 0;
  Cell start = {};
};

/// A contest test in a form that can be cut down.
struct TestCase {
  Header header;
  /// Row by row.
  std::vector<long long> cells;
};

/// A number of the input that a subtask may limit.
struct Quantity {
  enum class Part { rows, columns, parameter, cells };

  /// As the statement writes it.
  std::string_view name;
  Part part;
  contest::Range contest_range;
};

struct FixedTest {
  std::string_view name;
  /// Makes the input, in the contest format.
  std::function<std::string()> input;
};

/// Paragraphs of plain text, in which $N$ is a variable and `Possible` is literal output.
struct Statement {
  std::string title;
  /// The contest that the task comes from.
  std::string source;
  std::string uuid;
  std::vector<std::string> task;
  std::vector<std::string> input;
  std::vector<std::string> output;
};

/// The seconds that a slow program needs at least, on a fast machine, to pass the default tests.
struct Slowness {
  /// For the easiest of the subtasks that it is meant to lose.
  double subtask_seconds;
  double all_tests_seconds;
};

/// A plausible wrong program: a file of the puzzle's kit/programs folder with one passage replaced.
struct Mistake {
  std::string_view name;
  /// A sentence, for the head of the file.
  std::string_view explanation;
  std::string_view right_text;
  std::string_view wrong_text;
  /// What it earns under the default subtasks and tests.
  unsigned score = 0;
  std::string_view file = "solution.cpp";
  /// Set if its answers are right but late.
  std::optional<Slowness> too_slow = {};
};

/// All that `judge`, `stress` and `export` know of a puzzle beyond Puzzle. They find its samples, its contest
/// folder and its kit/programs/solution.cpp by its name.
struct TestKit {
  /// Whether the contest format holds only square boards.
  bool square = false;
  contest::Range contest_side;
  /// The value towards which a failing test's cells shrink.
  long long plainest_cell = 0;

  /// The header in the contest format.
  std::string (*header_text)(const Header& header);
  TestCase (*read_test)(TestReader& input);

  /// They follow the samples, and all are contest-legal. A new one goes last, so that the others keep their numbers.
  std::vector<FixedTest> (*fixed_tests)();
  /// A contest-legal input of any family. Throws ArgumentError if the family that was drawn has no such board.
  std::string (*draw_test)(Random& random, Size size);

  Statement (*statement)();
  std::span<const Mistake> mistakes;

  std::span<const Quantity> quantities;
  /// The default ones, as a file of subtasks gives them.
  std::string_view subtasks;
};

}  // namespace gridsmith
