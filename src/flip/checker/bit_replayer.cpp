// Two states and a diamond, a word of cells at a time, through the replay that exported checkers use.
#include <algorithm>
#include <functional>
#include <optional>
#include <utility>

#include "flip/bitmaps.hpp"
#include "flip/checker/replayer.hpp"

namespace gridsmith::flip {
namespace {

/// The cells that must change, and the rule.
contest::flip::Game contest_game_of(const JudgedBoard& board, const Context& context) {
  const Rules rules = board.setup.system.as_rules().value();
  contest::flip::Bitmap cells = to_bitmap(board.lights.bits());
  if (std::get<All>(board.setup.target).value != 0) {
    const BitGrid lit_row({1, board.lights.size().columns}, true);
    for (long long row = 0; row < cells.rows(); ++row)
      std::ranges::transform(lit_row.row(0), cells[row], cells[row].begin(), std::bit_xor());
  }
  return {std::move(cells), rules.distance, rules.torus, replay_progress(context)};
}

class BitReplayer final : public Replayer {
 public:
  BitReplayer(const JudgedBoard& board, const Context& context)
      : Replayer(board), game_(contest_game_of(board, context)) {}

  long long read_presses(contest::TokenReader& tokens, const contest::flip::CellObserver& observer) override {
    presses_.emplace(game_.lights.rows(), game_.lights.columns());
    return contest::flip::read_cells(tokens, "press", *presses_, observer, game_.progress);
  }

  void take_presses(const ValueGrid& presses) override { presses_ = to_bitmap(presses.bits()); }
  void expect_solved() const override { contest::flip::expect_solution(game_, presses_.value()); }

  void read_proof(contest::TokenReader& tokens) const override {
    Bitmap proof(game_.lights.rows(), game_.lights.columns());
    if (contest::flip::read_cells(tokens, "proof cell", proof, nullptr, game_.progress) != proof.count())
      contest::reject(contest::Status::wrong, "the proof lists a cell twice");
    expect_invariant(proof);
  }

  void expect_proof(const ValueGrid& weights) const override { expect_invariant(to_bitmap(weights.bits())); }

 private:
  using Bitmap = contest::flip::Bitmap;

  /// No press changes the parity of the lights within a proof, and that parity must change.
  void expect_invariant(const Bitmap& proof) const {
    // A press flips a cell exactly when that cell's press would flip it back, so one replay tests every press.
    const Bitmap odd_presses = contest::flip::flipped_by(proof, game_.distance, game_.torus, game_.progress);
    odd_presses.for_each([](long long row, long long column) {
      contest::reject_cell(
          row, column, "the proof fails: press " + contest::place(row, column) + " flips an odd number of its cells");
    });
    if (!proof.shares_odd_count(game_.lights))
      contest::reject(contest::Status::wrong, "the proof fails: an even number of its cells must change");
  }

  contest::flip::Game game_;
  std::optional<Bitmap> presses_;
};

}  // namespace

std::unique_ptr<Replayer> make_bit_replayer(const JudgedBoard& board, const Context& context) {
  return std::make_unique<BitReplayer>(board, context);
}

bool suits_bit_replayer(const Setup& setup) {
  return setup.system.as_rules() && std::holds_alternative<All>(setup.target);
}

}  // namespace gridsmith::flip
