#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <vector>

#include "flip/solver/methods/method.hpp"
#include "flip/solver/planner/holes.hpp"

namespace gridsmith::flip {

struct Plan {
  const Method* method = nullptr;
  /// Whether the method sees the board with rows and columns swapped.
  bool transposed = false;
  /// The board as the method sees it.
  Geometry geometry;
  Forecast forecast;
};

/// Every way to solve a board of a legal size, the quickest first. There is always one.
[[nodiscard]] std::vector<Plan> plans_for(const Geometry& geometry);

/// A board reduced by a plan. It takes and gives grids the caller's way round.
class PlannedBoard {
 public:
  /// `lights` may be null if only `nullity` and `null_space` are called. It and `context` must outlive this object.
  /// Throws LimitError at once if the plan would not fit in memory.
  PlannedBoard(const Plan& plan, const BitGrid* lights, const Context& context);
  PlannedBoard(const PlannedBoard&) = delete;
  PlannedBoard& operator=(const PlannedBoard&) = delete;

  [[nodiscard]] std::optional<BitGrid> solve() const;
  /// The same, but it may take the memory of `lights`, the grid that this board was made with. Call nothing after it.
  [[nodiscard]] std::optional<BitGrid> solve_over(BitGrid& lights);
  [[nodiscard]] Decision decide() const;
  [[nodiscard]] std::size_t nullity() const { return holes_.nullity(solver_->nullity()); }
  [[nodiscard]] std::vector<BitGrid> null_space() const { return null_space(context_); }
  /// Under another budget than the one that the board was solved under.
  [[nodiscard]] std::vector<BitGrid> null_space(const Context& context) const;

 private:
  [[nodiscard]] BitGrid turned_back(BitGrid grid) const;
  [[nodiscard]] Decision decide_whole(std::span<const Word> mix, bool small_proof) const;
  [[nodiscard]] Decision decide_with_holes(bool small_proof) const;

  Plan plan_;
  const Context& context_;
  BitGrid transposed_lights_;
  /// As the method sees them.
  const BitGrid* lights_;
  std::unique_ptr<BoardSolver> solver_;
  Holes holes_;
};

}  // namespace gridsmith::flip
