#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

#include "core/memory.hpp"
#include "gridsmith/knight.hpp"
#include "knight/solver/inquiry.hpp"

namespace gridsmith::knight {
namespace {

/// For each second from 1, the number of the move that leads back to the square before, in half a byte.
class Route {
 public:
  explicit Route(std::uint64_t time) : pairs_(time / 2 + 1) {}

  void set(std::uint64_t second, std::size_t move) {
    pairs_[second / 2] |= static_cast<std::uint8_t>(move << second % 2 * 4);
  }
  [[nodiscard]] std::size_t operator[](std::uint64_t second) const {
    return pairs_[second / 2] >> second % 2 * 4 & 15U;
  }

 private:
  std::vector<std::uint8_t> pairs_;
};

/// Walks from `cell` at second `end` back to second `begin`, through recorded sets, and returns where it arrives.
Cell walk_back(const Board& board, const Stepper& stepper, Cell cell, std::uint64_t begin, std::uint64_t end,
               Route& route) {
  const std::span<const Move> moves = board.moves();
  for (std::uint64_t second = end; second > begin; --second) {
    const auto back = std::ranges::find_if(moves, [&](Move move) {
      return board.size().contains(move.from(cell)) && stepper.was_on(move.from(cell), second - 1);
    });
    route.set(second, static_cast<std::size_t>(back - moves.begin()));
    cell = back->from(cell);
  }
  return cell;
}

std::optional<Route> find_route(const Board& board, Cell target, const Context& context) {
  const std::uint64_t time = board.time();
  const double root = std::sqrt(static_cast<double>(time));
  const std::uint64_t leg = 2 * static_cast<std::uint64_t>(root / 2 + 1);
  // Walking back costs more than stepping forward, so it gets the larger share of the progress.
  constexpr double kForwardShare = 0.3;
  const auto share_of = [&](std::uint64_t seconds) { return static_cast<double>(seconds) / static_cast<double>(time); };

  Snapshot state = starting_position(board);
  const auto check_in = [&] {
    context.checkpoint("tracing the route", kForwardShare * share_of(state.second));
    return true;
  };
  Runner runner(board, context, check_in);
  const std::size_t checkpoint_bytes = board.size().rows * words_for(board.size().columns) * sizeof(Word);
  const double bytes =
      static_cast<double>(time) / 2 + (root + 3) * static_cast<double>(checkpoint_bytes + runner.costs().state_bytes);
  std::vector<Snapshot> checkpoints;
  while (state.second < time && !is_empty(state.squares)) {
    check_in();
    // Not before the first leg, in which most knights that die do so.
    if (checkpoints.size() == 1) require_memory(bytes, "this route");
    checkpoints.push_back(state);
    runner.advance(state, std::min(time, state.second + leg));
  }
  if (!state.squares[target]) return std::nullopt;

  Route route(time);
  for (std::uint64_t end = time; !checkpoints.empty(); checkpoints.pop_back()) {
    context.checkpoint("tracing the route", 1 - (1 - kForwardShare) * share_of(end));
    const Snapshot& checkpoint = checkpoints.back();
    runner.stepper().record(checkpoint, end);
    target = walk_back(board, runner.stepper(), target, checkpoint.second, end, route);
    end = checkpoint.second;
  }
  return route;
}

}  // namespace

bool trace_path(const Problem& problem, Cell target, const std::function<void(Cell)>& visit, const Options& options) {
  const Context context(options);
  const Board board(problem);
  if (!problem.periods.size().contains(target)) throw ArgumentError("the target is off the board");
  if (problem.time > kMaxPathTime) throw LimitError("a route may last at most 10^9 seconds");
  const std::optional<Cell> last = board.from_problem(target);
  const std::optional<Route> route = last ? find_route(board, *last, context) : std::nullopt;
  if (!route) return false;

  Cell cell = board.start();
  visit(problem.start);
  for (std::uint64_t second = 1; second <= problem.time; ++second) {
    const Move back = board.moves()[(*route)[second]];
    cell = Move{-back.down, -back.across}.from(cell);
    visit(board.to_problem(cell));
  }
  return true;
}

}  // namespace gridsmith::knight
