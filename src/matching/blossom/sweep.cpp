#include "matching/blossom/sweep.hpp"

#include <utility>

namespace gridsmith::matching {
namespace {

// Workers share the meter, so they go to it only after about 0.2 ms of search.
constexpr std::size_t kWorkBetweenCounts = 1 << 12;

// A tree that is cut off leaves nothing behind, so the next may flood the same area. A sweep gives up once such trees
// have covered an eighth of its slab, which they seldom do on a random board.
constexpr std::uint64_t kNodesPerWaste = 8;

}  // namespace

Sweep::Sweep(Workspace& workspace, const Slab& slab, unsigned worker, Meter& meter)
    : regions_(workspace.regions()), slab_(slab), worker_(worker), meter_(meter), tree_(workspace.tree(slab, worker)) {}

// Roots stay roughly in the order of the grid, so a search has fresh loose ends just ahead of it.
Sweep::Outcome Sweep::run(std::vector<Node>& roots, std::vector<Node>& moved, Limits limits) {
  Outcome outcome;
  std::uint64_t waste = 0;
  const std::uint64_t most_waste = (slab_.end() - slab_.begin()) / kNodesPerWaste;
  std::size_t kept = 0;
  for (std::size_t index = 0; index < roots.size(); ++index) {
    const Node root = roots[index];
    const bool stopped = outcome.effort > limits.effort || outcome.pairs == limits.pairs || waste > most_waste;
    if (stopped || !slab_.holds(root, root)) {
      roots[kept++] = root;
      continue;
    }
    prefetch(roots, index);
    if (regions_.state(root) != State::loose()) continue;

    const Tree::Search search = tree_.connect(root);
    const std::size_t work = tree_.size();
    if (search == Tree::Search::connected) {
      outcome.effort += work;
      ++outcome.pairs;
    } else if (search == Tree::Search::cut_off) {
      waste += work;
      roots[kept++] = root;
    } else if (const Node exit = tree_.step_duals(); regions_.state(exit) == State::loose()) {
      moved.push_back(exit);
    } else {
      ++outcome.pairs;
    }
    count_work(work);
  }
  roots.resize(kept);
  return outcome;
}

inline void Sweep::count_work(std::size_t work) {
  uncounted_work_ += work;
  if (uncounted_work_ < kWorkBetweenCounts) return;
  meter_.advance(std::exchange(uncounted_work_, 0), worker_);
}

// Small trees would otherwise spend most of their time waiting for their first cells.
[[gnu::always_inline]] inline void Sweep::prefetch(const std::vector<Node>& roots, std::size_t index) const {
  if (index + 4 >= roots.size()) return;
  regions_.prefetch_round(roots[index + 4]);
  const Node later = roots[index + 2];
  if (slab_.holds(later, later)) regions_.prefetch_regions_round(later);
  const Node next = roots[index + 1];
  if (slab_.holds(next, next)) regions_.prefetch_moats_round(next);
}

}  // namespace gridsmith::matching
