#pragma once

#include <memory>

#include "contest/token_reader.hpp"
#include "flip/checker/rule_replay.hpp"
#include "flip/contest/replay.hpp"
#include "flip/result.hpp"

namespace gridsmith::flip {

/// A board under judgement. The engine is that of the setup, and its answers must still be replayed.
struct JudgedBoard {
  const Setup& setup;
  const Engine& engine;
  const ValueGrid& lights;
};

/// Replays answers for one board. Every fault throws contest::Rejection.
class Replayer {
 public:
  explicit Replayer(const JudgedBoard& board) : board_(board) {}
  virtual ~Replayer() = default;

  [[nodiscard]] const JudgedBoard& board() const { return board_; }

  /// Reads a count and that many presses, and returns the count. `expect_solved` then replays them.
  virtual long long read_presses(contest::TokenReader& tokens, const contest::flip::CellObserver& observer) = 0;
  /// As `read_presses`, for presses that are in memory and have the buttons' layout.
  virtual void take_presses(const ValueGrid& presses) = 0;
  virtual void expect_solved() const = 0;

  /// Both reject a proof of Impossible that does not hold.
  virtual void read_proof(contest::TokenReader& tokens) const = 0;
  virtual void expect_proof(const ValueGrid& weights) const = 0;

 private:
  JudgedBoard board_;
};

/// The board and the other argument must outlive the result.
[[nodiscard]] std::unique_ptr<Replayer> make_rule_replayer(const JudgedBoard& board, const RuleReplay& replay);
/// Only for a setup that suits it. It is quicker on a large board, and takes a few bits for each cell.
[[nodiscard]] std::unique_ptr<Replayer> make_bit_replayer(const JudgedBoard& board, const Context& context);
[[nodiscard]] bool suits_bit_replayer(const Setup& setup);

/// The cells that these presses flip, by the replay on bits.
[[nodiscard]] BitGrid lit_by(const BitGrid& presses, const Rules& rules, const Context& context);

}  // namespace gridsmith::flip
