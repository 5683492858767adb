#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "flip/system/board_table.hpp"
#include "flip/system/method.hpp"

namespace gridsmith::flip::general {

/// Empty, or as large as the system's grid.
[[nodiscard]] const BitGrid& holes_of(const System& system);

/// The steps that take each light from its value to the target, or to 0 for `Same`. A hole needs none.
[[nodiscard]] ValueGrid steps_to(const Target& target, const System& system, ValueGrid values);

/// Solves flip under any rule. Its constructor chooses the method. Its kernels are those of the context that first
/// needs them.
class Engine {
 public:
  using Lights = std::span<const std::uint8_t>;

  /// `grid` lays out the lights and buttons of a ButtonRule, which otherwise are one row each.
  Engine(System system, const Target& target, std::optional<Size> grid = {});

  [[nodiscard]] const System& system() const { return system_; }
  /// Throws LimitError if the size of the rule alone shows that no board could be solved.
  void require_room() const { method_->require_room(); }

  /// These take lights that are in their layout and below K, and may write the answer over them.
  [[nodiscard]] std::optional<ValueGrid> solve(ValueGrid lights, const Context& context) const;
  [[nodiscard]] GridOutcome decide(ValueGrid lights, const Context& context) const;
  [[nodiscard]] std::optional<GridShortest> solve_fewest(ValueGrid lights, const Context& context) const;
  [[nodiscard]] Count count(ValueGrid lights, const Context& context) const;
  /// The number of solutions of every solvable board.
  [[nodiscard]] Count solution_count(const Context& context) const;

  /// The rest are the calls of Solver in gridsmith/flip_system.hpp.
  [[nodiscard]] std::optional<Values> solve(Lights lights, const Context& context) const;
  [[nodiscard]] Outcome decide(Lights lights, const Context& context) const;
  [[nodiscard]] std::optional<Shortest> solve_fewest(Lights lights, const Context& context) const;
  [[nodiscard]] Batch solve_many(Lights boards, bool fewest, const Context& context) const;
  [[nodiscard]] Count count(Lights lights, const Context& context) const;
  [[nodiscard]] Count count_fewest(Lights lights, const Context& context) const;
  [[nodiscard]] std::vector<Values> all(Lights lights, const Context& context) const;
  [[nodiscard]] std::vector<Values> all_fewest(Lights lights, const Context& context) const;
  [[nodiscard]] std::vector<Values> quiet_patterns(const Context& context) const;
  [[nodiscard]] std::size_t nullity(const Context& context) const;

 private:
  [[nodiscard]] const System& reduced() const { return divided_ ? *divided_ : system_; }
  /// Throws ArgumentError for a value of K or more, other than a hole's. `values` holds whole boards.
  void check_values(Lights values, std::string_view what) const;
  [[nodiscard]] ValueGrid checked(Lights lights) const;
  /// As a Method takes it.
  [[nodiscard]] ValueGrid needed_by(ValueGrid lights) const;
  /// Null if the rule has none.
  [[nodiscard]] const BoardTable* board_table(const Context& context) const;
  void solve_side_by_side(Lights boards, Batch& batch, const Context& context) const;
  void search_in_turn(Lights boards, Batch& batch, const Context& context) const;

  System system_;
  modular::Modulus modulus_;
  Target target_;
  Size light_layout_;
  std::shared_ptr<const GeneralMethod> general_;
  std::optional<System> divided_;
  /// The quickest method for the divided rule if there is one, which has the same shortest solutions.
  std::shared_ptr<const Method> reduced_method_;
  /// The quickest method for the rule.
  std::shared_ptr<const Method> method_;
  Lazy<std::optional<BoardTable>> table_;
};

}  // namespace gridsmith::flip::general
