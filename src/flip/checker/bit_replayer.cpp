// Two states and a diamond, a word of cells at a time, through the replay that exported checkers use.
#include <algorithm>
#include <functional>
#include <optional>
#include <utility>

#include "core/memory.hpp"
#include "flip/checker/replayer.hpp"

namespace gridsmith::flip {
namespace {

/// Throws LimitError if a replay on a board of this size would not fit in memory.
contest::flip::Bitmap to_bitmap(const BitGrid& grid) {
  constexpr double kReplayBitsPerCell = 5;
  require_memory(static_cast<double>(grid.rows()) * static_cast<double>(grid.columns()) * kReplayBitsPerCell / 8,
                 "replaying this board");
  contest::flip::Bitmap bitmap(static_cast<long long>(grid.rows()), static_cast<long long>(grid.columns()));
  for (long long row = 0; row < bitmap.rows(); ++row) std::ranges::copy(grid.row(row), bitmap[row].begin());
  return bitmap;
}

/// Makes a long replay report to `context`, which must outlive the hook, and throw BudgetError when the time is up.
contest::flip::Progress replay_progress(const Context& context) {
  return [&context](double fraction) { context.checkpoint("replaying", fraction); };
}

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

BitGrid lit_by(const BitGrid& presses, const Rules& rules, const Context& context) {
  const contest::flip::Bitmap flipped =
      contest::flip::flipped_by(to_bitmap(presses), rules.distance, rules.torus, replay_progress(context));
  BitGrid lights(presses.size());
  for (long long row = 0; row < flipped.rows(); ++row) std::ranges::copy(flipped[row], lights.row(row).begin());
  return lights;
}

}  // namespace gridsmith::flip
