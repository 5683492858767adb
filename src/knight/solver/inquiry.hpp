#pragma once

#include <cstdint>
#include <optional>

#include "core/context.hpp"
#include "knight/solver/board.hpp"
#include "knight/solver/runner.hpp"

namespace gridsmith::knight {

/// What is known so far about one problem. Each method adds to it, and all of it is true at every moment.
///
/// A pocket is a square that is open at every second of its parity, a move away from another such square.
/// A knight that reaches one can hop between the two for ever.
class Inquiry {
 public:
  /// Takes the first two steps, so that no method has to know that the start need not be open.
  /// Applies the default budget if T is too far to step. The board must outlive the inquiry.
  Inquiry(const Board& board, const Context& context);
  Inquiry(const Inquiry&) = delete;
  Inquiry& operator=(const Inquiry&) = delete;

  [[nodiscard]] const Board& board() const { return board_; }
  [[nodiscard]] const Context& context() const { return context_; }
  [[nodiscard]] Runner& runner() { return runner_; }
  [[nodiscard]] const BitGrid& pockets();

  /// Reports progress, and tells whether any of the budget is left.
  [[nodiscard]] bool go_on() const;
  [[nodiscard]] bool proved() const { return certain == possible; }

  /// Adds the pockets among squares that the knight can be on at an even second to `held`. Returns whether any is new.
  bool hold_pockets_of(const Snapshot& reached);
  /// Takes `exact` as the answer if it is at T or empty.
  void conclude_from_exact();

  /// Exactly the squares that the knight can be on at some second, which is even or T.
  Snapshot exact;
  /// Pockets that the knight can be on at this even second, and so at every later even second.
  Snapshot held;
  /// The answer holds all of `certain`, and lies within `possible`.
  BitGrid certain;
  BitGrid possible;

 private:
  const Board& board_;
  Context context_;
  Runner runner_;
  std::optional<BitGrid> pockets_;
};

/// The start alone, at second 0.
[[nodiscard]] Snapshot starting_position(const Board& board);

}  // namespace gridsmith::knight
