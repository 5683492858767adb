#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "core/context.hpp"
#include "core/meter.hpp"
#include "knight/solver/board.hpp"
#include "knight/solver/proofs/successors.hpp"
#include "knight/solver/stepping/stepper.hpp"

namespace gridsmith::knight {

/// The fewest seconds before T that bounds are stepped through. A knight outside the pockets seldom lives longer.
inline constexpr std::uint64_t kShortestStretch = 64;
/// A board that can be stepped in three minutes is sure to be proved. Any other is far.
inline constexpr Effort kTooLongToStep = 180e9;

/// What is known so far about one problem. Each method adds to it, and all of it is true at every moment.
class ProofState {
 public:
  /// Takes the first two steps, so that no method has to know that the start need not be open.
  /// Applies the default budget if T is too far to step. The board must outlive this.
  ProofState(const Board& board, const Context& context);
  ProofState(const ProofState&) = delete;
  ProofState& operator=(const ProofState&) = delete;

  [[nodiscard]] const Board& board() const { return board_; }
  [[nodiscard]] const Context& context() const { return context_; }
  [[nodiscard]] Stepper& stepper() { return *stepper_; }
  [[nodiscard]] const StepCosts& step_costs() const { return stepper_->costs(); }
  [[nodiscard]] Successors& successors() { return successors_; }
  [[nodiscard]] const BitGrid& pockets();

  /// Counts work that was done, and tells whether any of the budget is left.
  bool count_work(Effort effort) { return meter_.try_advance(static_cast<std::uint64_t>(effort)); }
  [[nodiscard]] bool in_budget() { return count_work(0); }
  /// Steps to `until` and returns true, or runs out of budget an even number of seconds on and returns false.
  bool advance(Snapshot& state, std::uint64_t until) { return advance(*stepper_, state, until); }
  bool advance(Stepper& stepper, Snapshot& state, std::uint64_t until);

  [[nodiscard]] bool proved() const { return certain == possible; }

  /// Pockets that the knight can be on at this even second, and so at every later even second.
  [[nodiscard]] const Snapshot& reached_pockets() const { return reached_pockets_; }
  /// Whether they have grown since the last call.
  [[nodiscard]] bool take_news_of_pockets() { return std::exchange(has_new_pockets_, false); }
  /// Adds the pockets in `exact`, which must be at an even second.
  void add_pockets_of_exact();
  /// Records that the knight can be on a pocket at this second. Returns the earliest such second that is known.
  std::uint64_t arrive(Cell pocket, std::uint64_t second);
  /// The earliest second at which the knight is known to be on a pocket, which must be an even square.
  [[nodiscard]] std::optional<std::uint64_t> arrival_at(Cell pocket) const;

  /// Takes `exact` as the answer if it is at T or empty.
  void conclude_from_exact();

  /// Exactly the squares that the knight can be on at some second, which is even or T.
  Snapshot exact;
  /// The answer holds all of `certain`, and lies within `possible`.
  BitGrid certain;
  BitGrid possible;

 private:
  [[nodiscard]] std::size_t index_of_even(Cell cell) const;

  const Board& board_;
  std::unique_ptr<Stepper> stepper_;
  Context context_;
  Meter meter_;
  Successors successors_{board_};
  std::optional<BitGrid> pockets_;
  Snapshot reached_pockets_;
  bool has_new_pockets_ = false;
  /// For each even square, the earliest arrival that a search has found. Empty until there is one.
  std::vector<std::uint64_t> arrivals_;
};

}  // namespace gridsmith::knight
