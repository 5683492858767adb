#include "knight/solver/proofs/proof_state.hpp"

#include "knight/solver/pockets.hpp"

#include <algorithm>
#include <utility>

namespace gridsmith::knight {
namespace {

Context with_budget_if_far(const Context& context, Effort effort_to_step) {
  constexpr double kDefaultBudgetSeconds = 10;
  return effort_to_step > kTooLongToStep ? context.with_default_budget(kDefaultBudgetSeconds) : context;
}

constexpr std::uint64_t kEffortBetweenClockReadings = 1'000'000;  // A millisecond.
constexpr std::uint64_t kNoArrival = UINT64_MAX;

}  // namespace

ProofState::ProofState(const Board& board, const Context& context)
    : exact(starting_position(board)),
      certain(board.size()),
      possible(board.size(), true),
      board_(board),
      stepper_(make_stepper(board, context)),
      context_(with_budget_if_far(context, step_costs().effort_for(board.time()))),
      meter_(Meter::open_ended(context_, "stepping", kEffortBetweenClockReadings)),
      reached_pockets_{BitGrid(board.size()), 0} {
  stepper_->advance(exact, std::min<std::uint64_t>(2, board.time()));
  conclude_from_exact();
}

const BitGrid& ProofState::pockets() {
  if (!pockets_) pockets_ = find_pockets(board_);
  return *pockets_;
}

bool ProofState::advance(Stepper& stepper, Snapshot& state, std::uint64_t until) {
  while (state.second < until) {
    const Effort effort = step_slice(stepper, state, until);
    meter_.reach(static_cast<double>(exact.second) / static_cast<double>(board_.time()));
    if (!count_work(effort)) break;
  }
  return state.second == until;
}

void ProofState::add_pockets_of_exact() {
  BitGrid fresh = exact.squares;
  intersect(fresh, pockets());
  subtract(fresh, reached_pockets_.squares);
  if (is_empty(fresh)) return;
  unite(reached_pockets_.squares, fresh);
  reached_pockets_.second = std::max(reached_pockets_.second, exact.second);
  has_new_pockets_ = true;
}

// Two even squares are never side by side in a row.
std::size_t ProofState::index_of_even(Cell cell) const {
  return cell.row * ceil_div(board_.size().columns, 2) + cell.column / 2;
}

std::uint64_t ProofState::arrive(Cell pocket, std::uint64_t second) {
  if (second % 2 == 1) return second;  // The pocket's other square is reached a second later.
  if (const std::optional<std::uint64_t> known = arrival_at(pocket); known && *known <= second) return *known;
  if (arrivals_.empty()) arrivals_.assign(index_of_even({board_.size().rows, 0}), kNoArrival);
  arrivals_[index_of_even(pocket)] = second;

  // The reached pockets share one second, so a late one would cut short the stretch that the others are stepped for.
  if (!reached_pockets_.squares[pocket] && second + kShortestStretch <= board_.time()) {
    reached_pockets_.squares.set(pocket);
    reached_pockets_.second = std::max(reached_pockets_.second, second);
    has_new_pockets_ = true;
  }
  return second;
}

std::optional<std::uint64_t> ProofState::arrival_at(Cell pocket) const {
  std::uint64_t arrival = arrivals_.empty() ? kNoArrival : arrivals_[index_of_even(pocket)];
  if (exact.squares[pocket]) arrival = std::min(arrival, exact.second);
  return arrival == kNoArrival ? std::nullopt : std::optional(arrival);
}

void ProofState::conclude_from_exact() {
  if (exact.second == board_.time() || is_empty(exact.squares)) certain = possible = exact.squares;
}

}  // namespace gridsmith::knight
