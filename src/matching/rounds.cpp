#include "matching/rounds.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "matching/tree.hpp"

namespace gridsmith::matching {
namespace {

constexpr std::uint64_t kWorkBetweenChecks = 1 << 15;

class Rounds {
 public:
  Rounds(Regions& regions, std::size_t terminal_count, const Context& context)
      : regions_(regions), tree_(regions), context_(context), terminal_count_(terminal_count) {}

  bool run() {
    // One colour starts a round ahead. That moves its loose ends to the other colour, so that from then on regions meet
    // at cells and never in the middle of an edge.
    for (const unsigned colour : {0U, 1U}) {
      waiting_.clear();
      regions_.lattice().for_each_of_colour(colour, [&](Node node) {
        if (regions_.state(node) == State::loose()) waiting_.push_back(node);
      });
      if (!play_round()) return false;
    }
    while (stuck_ > 1)
      if (!play_round()) return false;
    // A last tree has been widened once more, which makes up for a late start: nothing is higher than it is.
    for (const Node node : waiting_)
      if (regions_.state(node) == State::loose() && !tree_.connect(node)) tree_.release_highest();
    return true;
  }

 private:
  // Loose ends stay roughly in the order of the lattice, so a search has fresh ones just ahead of it.
  bool play_round() {
    current_.swap(waiting_);
    waiting_.clear();
    const std::size_t stuck_before = std::exchange(stuck_, 0);
    for (const Node node : current_) {
      if (regions_.state(node) != State::loose()) continue;
      if (tree_.work() >= next_check_ && !check_in(stuck_before)) return false;
      if (tree_.connect(node)) continue;
      tree_.widen(waiting_);
      ++stuck_;
    }
    return true;
  }

  // Each halving of the stuck trees takes about as long as the one before.
  bool check_in(std::size_t stuck) {
    next_check_ = tree_.work() + kWorkBetweenChecks;
    if (stuck > 0)
      progress_ = std::max(
          progress_, 1 - std::log1p(static_cast<double>(stuck)) / std::log1p(static_cast<double>(terminal_count_)));
    context_.report("pairing cells", progress_);
    return !context_.out_of_time();
  }

  Regions& regions_;
  Tree tree_;
  const Context& context_;
  std::size_t terminal_count_;
  std::vector<Node> current_;
  std::vector<Node> waiting_;
  std::size_t stuck_ = 0;
  std::uint64_t next_check_ = 0;
  double progress_ = 0;
};

}  // namespace

bool run_rounds(Regions& regions, std::size_t terminal_count, const Context& context) {
  return Rounds(regions, terminal_count, context).run();
}

}  // namespace gridsmith::matching
