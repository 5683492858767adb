#pragma once

#include <memory>

#include "core/meter.hpp"
#include "knight/solver/stepping/stepper.hpp"

namespace gridsmith::knight {

/// The earliest arrival at each square of a board, found a part at a time. Those that are found are final.
class Arrivals {
 public:
  /// The problem and the context must outlive this. Throws as `earliest_arrivals` does.
  Arrivals(const Problem& problem, const Context& context);

  [[nodiscard]] const Board& board() const { return board_; }
  /// Empty for a knight that may wait, which needs none.
  [[nodiscard]] const BitGrid& pockets() const { return pockets_; }
  /// kUnreached until it is found.
  [[nodiscard]] std::uint64_t operator[](Cell cell) const { return seconds_[cell]; }

  /// Works for about as long as all earlier calls together. Returns false, at once, if all were found before.
  bool find_more();
  void find_all();

  /// In the problem's rows and columns.
  [[nodiscard]] Grid<std::uint64_t> take() { return board_.to_problem(std::move(seconds_)); }

 private:
  /// Returns whether all are found.
  bool step_and_search();

  Board board_;
  const Context& context_;
  Meter meter_;
  Grid<std::uint64_t> seconds_;
  BitGrid pockets_;
  bool is_complete_ = false;
  std::unique_ptr<Stepper> stepper_;
  Snapshot exact_;
};

/// The squares that have an arrival.
[[nodiscard]] BitGrid reached_in(const Grid<std::uint64_t>& arrivals);

}  // namespace gridsmith::knight
