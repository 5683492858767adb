#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "contest/range.hpp"
#include "core/random.hpp"
#include "gridsmith/grid.hpp"
#include "gridsmith/options.hpp"
#include "puzzle/settings.hpp"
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

/// What a family is asked for. Its board must depend on nothing but the size, the settings and the draws: not on
/// floating point, on the order in which arguments are evaluated, or on which of several answers a solver picks.
struct Recipe {
  /// A density counts in parts of this.
  static constexpr std::uint64_t kWhole = 1'000'000'000;

  Size size;
  const Settings& settings;
  Random& random;
  const Options& options;

  /// From --density, or else `default_percent`.
  [[nodiscard]] std::uint64_t density(std::uint64_t default_percent) const;
};

struct GeneratedBoard {
  /// Called once for each cell, row by row, so that a board need not fit in memory.
  using NextCell = std::function<std::uint64_t(Cell)>;

  Header header;
  std::variant<NextCell, BitGrid> cells;
  /// The options of `solve` for rules that no format can state, each after a space.
  std::string rules = {};
};

struct Family {
  std::string_view name;
  std::string_view summary;
  /// The options of `gen` that it reads, with spaces between them.
  std::string_view options;
  /// Throws ArgumentError if the family has no such board.
  GeneratedBoard (*make)(const Recipe& recipe);
};

struct FixedTest {
  std::string_view name;
  /// For `gen`, each with a value.
  std::string_view options;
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

/// A plausible wrong program: a file of the puzzle's kit/programs folder with one passage replaced.
struct Mistake {
  std::string_view name;
  /// A sentence, for the head of the file.
  std::string_view explanation;
  std::string_view right_text;
  std::string_view wrong_text;
  std::string_view file = "solution.cpp";
  /// Whether its answers are right but late.
  bool too_slow = false;
};

/// All that `gen`, `judge`, `stress` and `export` know of a puzzle beyond Puzzle. They find its samples, its contest
/// folder and its kit/programs/solution.cpp by its name.
struct TestKit {
  /// Whether the contest format holds only square boards.
  bool square = false;
  contest::Range contest_side;
  std::uint64_t most_side = 0;
  /// The value towards which a failing test's cells shrink.
  long long plainest_cell = 0;

  /// The header in the contest format, and as options of `solve`, each after a space.
  std::string (*header_text)(const Header& header);
  std::string (*header_options)(const Header& header);
  TestCase (*read_test)(TestReader& input);

  std::span<const Family> families;
  /// They follow the samples, and all are contest-legal.
  std::span<const FixedTest> fixed_tests;
  /// Contest-legal options of `gen` for one case of `stress`. A family ignores those that it does not read.
  Settings (*draw_options)(Random& random, Size size);

  Statement (*statement)();
  std::span<const Mistake> mistakes;
};

}  // namespace gridsmith
