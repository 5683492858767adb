// Grows chains of squares backwards from each square that is still unreached. A longer chain has more congruences to
// meet, so it can only arrive later. Hence the first chain of a goal that starts where the knight is known to be gives
// that goal's earliest arrival, and when no chain is left, no new square can be reached.
#include "knight/solver/arrivals/late_search.hpp"

#include <algorithm>
#include <optional>
#include <queue>
#include <tuple>
#include <unordered_map>
#include <utility>
#include <vector>

#include "knight/solver/proofs/successors.hpp"

namespace gridsmith::knight {
namespace {

// From a profile of bench/knight's `earliest`.
constexpr Effort kScanEffort = 15;        // The neighbours of an unreached square.
constexpr Effort kCongruenceEffort = 60;  // With the chain's place in the heap.

struct Chain {
  /// Its first square, with the seconds at which a knight there could follow it. The link is the number of moves.
  Visit head;
  Cell goal;

  [[nodiscard]] std::int64_t arrival() const { return head.times.first + head.link; }

  /// A chain comes after those that it grew from, so equal ones are all queued together, and leave in a row.
  [[nodiscard]] auto order() const { return std::tuple(arrival(), head.link, goal, head.cell(), head.times.step); }
  friend bool operator>(const Chain& left, const Chain& right) {
    return left.arrival() != right.arrival() ? left.arrival() > right.arrival() : left.order() > right.order();
  }
};

class LateSearch {
 public:
  LateSearch(const Board& board, const BitGrid& pockets, const Snapshot& exact, Grid<std::uint64_t>& arrivals)
      : board_(board), pockets_(pockets), exact_(exact), arrivals_(arrivals) {}

  bool run(Effort effort, Meter& meter) {
    // The search's share of the solver's memory limit.
    const std::size_t most_chains = (256 << 10) + board_.size().area() / 8;
    const auto may_go_on = [&] {
      effort -= used_;
      meter.advance(static_cast<std::uint64_t>(std::exchange(used_, 0)));
      return effort > 0 && queued_.size() + parked_.size() < most_chains;
    };
    for (std::size_t row = 0; row < board_.size().rows; ++row) {
      start_chains_in(row);
      if (!may_go_on()) return false;
    }
    for (Chain last; !queued_.empty() && may_go_on();) {
      const Chain chain = queued_.top();
      queued_.pop();
      if (!is_reached(chain.goal) && chain.order() != last.order()) follow(chain);
      last = chain;
    }
    return queued_.empty();
  }

 private:
  [[nodiscard]] bool is_reached(Cell cell) const { return arrivals_[cell] != kUnreached; }
  [[nodiscard]] std::size_t index_of(Cell cell) const { return cell.row * board_.size().columns + cell.column; }
  [[nodiscard]] std::int64_t horizon_of(const Chain& chain) const {
    return static_cast<std::int64_t>(board_.time()) - chain.head.link;
  }

  void start_chains_in(std::size_t row) {
    for (Cell goal{row, 0}; goal.column < board_.size().columns; ++goal.column) {
      if (is_reached(goal) || board_.given_period(goal) > board_.time()) continue;
      used_ += kScanEffort;
      board_.for_each_neighbour(goal, [&](Cell via) {
        if (is_reached(via)) start_chain(goal, via);
      });
    }
  }

  void start_chain(Cell goal, Cell via) {
    const std::uint64_t soonest = std::max(exact_.second, arrivals_[via]) + 1;
    const std::uint64_t first = soonest + (soonest + board_.parity_of(goal)) % 2;
    Chain chain{Visit::to(goal, {static_cast<std::int64_t>(first), 2}), goal};
    if (keep_open_seconds(chain)) lengthen(chain, via);
  }

  /// Returns false if the head is open at none of its seconds.
  bool keep_open_seconds(Chain& chain) {
    Progression& times = chain.head.times;
    const std::uint64_t period = board_.period(chain.head.cell(), static_cast<std::uint64_t>(times.first) % 2);
    if (period == kNever) return false;
    used_ += kCongruenceEffort;
    const std::optional<Progression> open = multiples_in(times, period, horizon_of(chain));
    times = open.value_or(times);
    return open.has_value();
  }

  void lengthen(Chain chain, Cell head) {
    chain.head = Visit::to(head, {chain.head.times.first - 1, chain.head.times.step}, chain.head.link + 1);
    if (!keep_open_seconds(chain)) return;
    if (is_reached(head)) return enqueue(chain);
    parked_.emplace(index_of(head), chain);
  }

  /// Drops the seconds at which the knight is known not to be on the head.
  void enqueue(Chain chain) {
    const Cell head = chain.head.cell();
    Progression& times = chain.head.times;
    const std::uint64_t soonest = std::max(arrivals_[head], exact_.second + (exact_.squares[head] ? 0 : 1));
    if (const auto first = static_cast<std::uint64_t>(times.first); first < soonest) {
      if (times.step == Progression::kOnce) return;
      times.first += static_cast<std::int64_t>(next_multiple(soonest - first, times.step));
    }
    if (times.first <= horizon_of(chain)) queued_.push(chain);
  }

  void follow(const Chain& chain) {
    const Cell head = chain.head.cell();
    const auto second = static_cast<std::uint64_t>(chain.head.times.first);
    const bool holds_knight = pockets_[head] || second == exact_.second || second == arrivals_[head];
    if (holds_knight) return arrive(chain.goal, static_cast<std::uint64_t>(chain.arrival()));
    board_.for_each_neighbour(head, [&](Cell before) { lengthen(chain, before); });
  }

  void arrive(Cell cell, std::uint64_t second) {
    arrivals_[cell] = second;
    const auto [first, last] = parked_.equal_range(index_of(cell));
    std::for_each(first, last, [&](const auto& entry) { enqueue(entry.second); });
    parked_.erase(first, last);
    board_.for_each_neighbour(cell, [&](Cell goal) {
      if (!is_reached(goal)) start_chain(goal, cell);
    });
  }

  const Board& board_;
  const BitGrid& pockets_;
  const Snapshot& exact_;
  Grid<std::uint64_t>& arrivals_;
  Effort used_ = 0;
  std::priority_queue<Chain, std::vector<Chain>, std::greater<>> queued_;
  /// Chains that wait for their heads to be reached, by head.
  std::unordered_multimap<std::size_t, Chain> parked_;
};

}  // namespace

bool search_late_arrivals(const Board& board, const BitGrid& pockets, const Snapshot& exact, Effort effort,
                          Meter& meter, Grid<std::uint64_t>& arrivals) {
  return LateSearch(board, pockets, exact, arrivals).run(effort, meter);
}

}  // namespace gridsmith::knight
