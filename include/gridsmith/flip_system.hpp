#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "gridsmith/flip.hpp"

/// Flip under any rule. A light holds 0..K-1, and a press adds steps to some lights, modulo K.
/// On a grid, both the light and the button of a cell have the index row * columns + column.
namespace gridsmith::flip {

inline constexpr unsigned kMaxStates = 255;
/// The most cells, lights or buttons. Only a grid with two states may have more, for the rules that are solved on bits.
inline constexpr std::size_t kMaxLights = std::size_t{1} << 30;
/// The most solutions that `all` and `all_fewest` list.
inline constexpr std::size_t kMaxListed = 1'000'000;
/// The most digits that `Count::decimal` writes.
inline constexpr std::size_t kMaxDigits = 10'000'000;

/// A number in 0..K-1 for each light, or for each button. A hole's is ignored when given, and 0 when returned.
using Values = std::vector<std::uint8_t>;

/// Every cell within a Manhattan distance.
struct Diamond {
  std::uint64_t distance = 1;

  friend bool operator==(const Diamond&, const Diamond&) = default;
};
/// All but `neighbours` hold the pressed cell. `square` is 3x3, and `lines` is the whole row and column.
enum class Pattern { plus, x, square, knight, neighbours, lines };
/// The steps that a press adds, drawn as they land. Both sides are odd, and the pressed cell is the centre.
using Stencil = Grid<std::uint8_t>;
/// The cells are hexagons, and a press steps one and its six neighbours. Row r holds its `row_lengths[r]` cells from
/// column 0 on, and the rest of it must be holes. Rows are centred on each other, so next ones differ by an odd length.
struct Hexagons {
  std::vector<std::size_t> row_lengths;

  friend bool operator==(const Hexagons&, const Hexagons&) = default;
};
using Shape = std::variant<Diamond, Pattern, Stencil, Hexagons>;

struct GridRule {
  Size size;
  Shape shape = Diamond{};
  /// Shapes wrap round both edges. Where several steps land on one cell, the largest counts once.
  bool torus = false;
  /// Cells with no light and no button; shapes reach across them. Either empty or as large as the grid.
  BitGrid holes = {};
  unsigned states = 2;
};

struct ButtonRule {
  std::size_t lights = 0;
  /// Each button lists its lights, once for each step.
  std::vector<std::vector<std::size_t>> buttons;
  unsigned states = 2;
};

struct Change {
  std::size_t light = 0;
  /// 1..K-1.
  unsigned steps = 1;

  friend bool operator==(const Change&, const Change&) = default;
};

/// A checked rule. Copies are cheap.
class System {
 public:
  /// Both throw ArgumentError for no cells or lights, states outside 2..kMaxStates, a stencil with an even side, holes
  /// of another size, hexagons that break their rules or a light that does not exist; and LimitError above kMaxSide or
  /// kMaxLights.
  explicit System(GridRule rule);
  explicit System(ButtonRule rule);

  /// The rule as given, or null if it is of the other kind.
  [[nodiscard]] const GridRule* grid_rule() const noexcept;
  [[nodiscard]] const ButtonRule* button_rule() const noexcept;

  /// These two count holes too.
  [[nodiscard]] std::size_t lights() const noexcept;
  [[nodiscard]] std::size_t buttons() const noexcept;
  [[nodiscard]] unsigned states() const noexcept;

  /// What one press changes, by ascending light; nothing for a hole. Throws ArgumentError if there is no such button.
  /// Time O(s log s) for a shape of s cells.
  [[nodiscard]] std::vector<Change> changes(std::size_t button) const;

  /// The rules of gridsmith/flip.hpp that say the same, if any do.
  [[nodiscard]] std::optional<Rules> as_rules() const noexcept;

 private:
  struct State;
  std::shared_ptr<const State> state_;
};

/// Every light ends at this value.
struct All {
  unsigned value = 0;

  friend bool operator==(const All&, const All&) = default;
};
/// The lights end equal, at any value.
struct Same {
  friend bool operator==(const Same&, const Same&) = default;
};
using Target = std::variant<All, Same, Values>;

struct Outcome {
  bool solvable = false;
  /// If solvable, how often to press each button.
  Values presses;
  /// If not, the proof: a weight for each light. No press changes the weighted sum of the lights modulo K, and that
  /// sum is not the target's. For `Same`, the weights add up to 0 and the board's sum is not 0.
  Values weights;
};

struct Shortest {
  enum class Stop { proved, budget, memory };

  /// Always a valid solution.
  Values presses;
  /// The sum of `presses`.
  std::uint64_t total = 0;
  /// No solution has fewer presses than this.
  std::uint64_t lower_bound = 0;
  /// Why the search ended.
  Stop stop = Stop::proved;

  [[nodiscard]] bool proved() const { return total == lower_bound; }
};

/// A whole number of any size, as a product of powers. No factors make 1, and zero is 0^1.
struct Count {
  struct Power {
    std::uint64_t base = 1;
    std::uint64_t exponent = 1;

    friend bool operator==(const Power&, const Power&) = default;
  };
  /// By ascending base.
  std::vector<Power> factors;

  /// Time O(d^1.6) for d digits. Throws LimitError above kMaxDigits.
  [[nodiscard]] std::string decimal() const;
};

/// The answers to many boards, in their order.
struct Batch {
  /// 0 or 1 for each board.
  std::vector<std::uint8_t> solvable;
  /// A solution for each board, end to end; zeros for an impossible one.
  Values presses;
  /// 0 or 1 for each board. It is 0 only where the fewest presses were asked for and not proved.
  std::vector<std::uint8_t> proved;
};

/// Solves boards under one rule and target. The first call factors the rule, and later calls reuse that. Copies share
/// the work, and any number of threads may call one solver at once.
///
/// Factoring an R x C grid with a shape of s cells and height h takes O(s h R C min(R, C) + (h min(R, C))^3) steps,
/// which vectors do 32 or more at a time, and n buttons take at most O(n^3). A board then costs O(s R C) and the square
/// of the dense part. A rule for which `as_rules` has a value is solved by the methods of gridsmith/flip.hpp, and so
/// are such a rule with a few holes, and `x`, `square` and `neighbours` at two states. Those factor each board anew.
///
/// Every call throws ArgumentError unless `lights` has a value below K for each light, LimitError for a job that would
/// not fit in memory, and BudgetError if the budget runs out before there is anything to return.
class Solver {
 public:
  /// Throws ArgumentError unless the target has values below K, and one for each light if it lists them.
  explicit Solver(System system, const Target& target = All{});

  [[nodiscard]] const System& system() const noexcept;

  /// Finds presses that reach the target, or nothing if no presses do.
  [[nodiscard]] std::optional<Values> solve(std::span<const std::uint8_t> lights, const Options& options = {}) const;
  /// As `solve`, but also proves a board impossible.
  [[nodiscard]] Outcome decide(std::span<const std::uint8_t> lights, const Options& options = {}) const;
  /// Finds the fewest presses, or nothing if the board is impossible. Exponential at worst; the default budget is 10 s.
  [[nodiscard]] std::optional<Shortest> solve_fewest(std::span<const std::uint8_t> lights,
                                                     const Options& options = {}) const;

  /// Solves boards that lie end to end. With `fewest`, the default budget is 10 s for each board. Where several
  /// solutions are as good, the one returned may not be that of `solve` or `solve_fewest`.
  [[nodiscard]] Batch solve_many(std::span<const std::uint8_t> boards, bool fewest = false,
                                 const Options& options = {}) const;

  /// The number of solutions. Unless that is 0, the bases are primes.
  [[nodiscard]] Count count(std::span<const std::uint8_t> lights, const Options& options = {}) const;
  /// The number of shortest solutions. Exponential at worst; the default budget is 10 s.
  [[nodiscard]] Count count_fewest(std::span<const std::uint8_t> lights, const Options& options = {}) const;

  /// Every solution, or every shortest one, in ascending order. Both throw LimitError for more than kMaxListed.
  /// `all_fewest` is exponential at worst; its default budget is 10 s.
  [[nodiscard]] std::vector<Values> all(std::span<const std::uint8_t> lights, const Options& options = {}) const;
  [[nodiscard]] std::vector<Values> all_fewest(std::span<const std::uint8_t> lights, const Options& options = {}) const;

  /// As few sets of presses as generate all the differences between solutions; for a prime K, a basis. They change
  /// nothing, except that under `Same` they may move every light by one amount.
  [[nodiscard]] std::vector<Values> quiet_patterns(const Options& options = {}) const;
  /// The number of `quiet_patterns`, without making them.
  [[nodiscard]] std::size_t nullity(const Options& options = {}) const;

 private:
  struct State;
  std::shared_ptr<const State> state_;
};

}  // namespace gridsmith::flip
