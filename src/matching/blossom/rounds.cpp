#include "matching/blossom/rounds.hpp"

#include <cmath>
#include <cstdint>
#include <limits>
#include <optional>
#include <utility>
#include <vector>

#include "core/meter.hpp"
#include "matching/blossom/sweep.hpp"
#include "matching/bulk/push_relabel.hpp"

namespace gridsmith::matching {
namespace {

// About a millisecond of tree search.
constexpr std::uint64_t kCellsBetweenChecks = 1 << 15;

// A slab must be this many times as high as loose ends are far apart, or too many trees are cut off. On a square, that
// takes (kSpacings * slabs)^2 loose ends.
constexpr std::size_t kSpacings = 8;

// What the trees that connect may cost in one round before push-relabel is called in, in cells and regions for each
// cell of the grid. Random boards up to about 75% odd stay under the first figure, which is about the cost of setting
// it up. The second is about the whole cost of push-relabel on a graph, which follows if that on the grid was not
// enough.
constexpr std::uint64_t kFirstEffort = 1;
constexpr std::uint64_t kSecondEffort = 4;
constexpr std::uint64_t kAnyEffort = std::numeric_limits<std::uint32_t>::max();

/// A list of roots for each slab. A root may have strayed from its slab, and then waits until the lists are merged.
using RootLists = std::vector<std::vector<Node>>;

void halve(RootLists& lists) {
  const std::size_t count = lists.size() / 2;
  for (std::size_t index = 0; index < count; ++index) {
    std::vector<Node> merged = std::move(lists[2 * index]);
    merged.insert(merged.end(), lists[2 * index + 1].begin(), lists[2 * index + 1].end());
    lists[index] = std::move(merged);
  }
  lists.resize(count);
}

class Rounds {
 public:
  Rounds(Workspace& workspace, std::size_t terminal_count)
      : workspace_(workspace),
        regions_(workspace.regions()),
        graph_(regions_.graph()),
        meter_(Meter::open_ended(workspace.context(), "pairing cells", kCellsBetweenChecks)),
        whole_sweep_(workspace, Slab(graph_), 0, meter_),
        terminal_count_(terminal_count),
        loose_count_(terminal_count),
        moved_(workspace.slab_count()) {}

  void run() {
    meter_.advance(0);
    // One colour starts a round ahead, and joins the terminals of the other.
    for (int round = 0; loose_count_ > 1; ++round) {
      while (slabs_are_too_thin()) halve(moved_);
      if (round < 2)
        roots_ = list_loose_ends(colour_);
      else
        roots_.swap(moved_);
      moved_.resize(roots_.size());
      for (std::vector<Node>& list : moved_) list.clear();
      play_round();
      colour_ ^= 1;
    }
    if (loose_count_ == 1) leave_one_out();
  }

 private:
  [[nodiscard]] bool slabs_are_too_thin() const {
    const std::size_t slabs = moved_.size();
    return slabs > 1 && loose_count_ / slabs < kSpacings * kSpacings * slabs;
  }

  RootLists list_loose_ends(unsigned colour) {
    RootLists lists(moved_.size());
    workspace_.pool().for_each(lists.size(), [&](std::size_t index, unsigned /*worker*/) {
      const Slab slab(graph_, index, lists.size());
      std::vector<Node> list;
      graph_.for_each_of_colour(colour, slab.begin(), slab.end(), [&](Node node) {
        if (regions_.state(node) == State::loose()) list.push_back(node);
      });
      lists[index] = std::move(list);
    });
    return lists;
  }

  void play_round() {
    regions_.make_room();
    if (grow_trees(kFirstEffort)) return;
    if (const std::optional<std::size_t> pairs = push_relabel_on_grid(regions_, colour_, meter_)) {
      resume_after_bulk(*pairs);
      if (grow_trees(kSecondEffort)) return;
    }
    resume_after_bulk(push_relabel_on_graph(regions_, colour_, meter_));
    grow_trees(kAnyEffort);
  }

  void resume_after_bulk(std::size_t pairs) {
    loose_count_ -= 2 * pairs;
    roots_ = list_loose_ends(colour_);
    meter_.advance(0);
  }

  // Sweeps ever larger slabs, each for the roots that its halves left. Returns false if that took too much effort.
  bool grow_trees(std::uint64_t effort_per_node) {
    const std::uint64_t allowance = effort_per_node * graph_.node_count();
    std::uint64_t effort = 0;
    for (; roots_.size() > 1; halve(roots_)) {
      for (const Sweep::Outcome outcome : sweep_slabs((allowance - effort) / roots_.size())) {
        effort += outcome.effort;
        loose_count_ -= 2 * outcome.pairs;
      }
      if (effort > allowance) return false;
      show_progress();
    }
    // The last loose end of an odd total is not searched from.
    const Sweep::Outcome outcome =
        whole_sweep_.run(roots_.front(), moved_.back(), {allowance - effort, loose_count_ / 2});
    loose_count_ -= 2 * outcome.pairs;
    show_progress();
    return roots_.front().empty() || loose_count_ <= 1;
  }

  std::vector<Sweep::Outcome> sweep_slabs(std::uint64_t allowance) {
    const std::size_t count = roots_.size();
    std::vector<Sweep::Outcome> outcomes(count);
    workspace_.pool().for_each(count, [&](std::size_t index, unsigned worker) {
      const std::size_t last_finer_slab = (index + 1) * (moved_.size() / count) - 1;
      // The list is moved out while it grows, since its neighbours in `moved_` share its cache line.
      std::vector<Node>& home = moved_[last_finer_slab];
      std::vector<Node> moved = std::move(home);
      Sweep sweep(workspace_, Slab(graph_, index, count), worker, meter_);
      outcomes[index] = sweep.run(roots_[index], moved, {allowance, loose_count_});
      home = std::move(moved);
    });
    return outcomes;
  }

  // Each halving of the loose ends takes about as long as the one before.
  void show_progress() {
    meter_.reach(1 - std::log1p(static_cast<double>(loose_count_)) / std::log1p(static_cast<double>(terminal_count_)));
  }

  // Each region round the terminal left out saves an edge, so it must lie in a highest one.
  void leave_one_out() {
    Node root = 0;
    while (regions_.state(root) != State::loose()) ++root;
    Tree tree = workspace_.whole_tree();
    while (!tree.reach_height(root, regions_.greatest_height())) {
      regions_.make_room();
      root = tree.step_duals();
      if (root == kNowhere) return;
    }
    tree.release_highest();
  }

  Workspace& workspace_;
  Regions& regions_;
  const GridGraph& graph_;
  Meter meter_;
  Sweep whole_sweep_;
  std::size_t terminal_count_;
  std::size_t loose_count_;
  unsigned colour_ = 0;
  /// The loose ends that this round has yet to serve, and those that it has moved to the other colour.
  RootLists roots_;
  RootLists moved_;
};

}  // namespace

bool run_rounds(Workspace& workspace, std::size_t terminal_count) {
  try {
    Rounds(workspace, terminal_count).run();
    return true;
  } catch (const BudgetError&) {
    if (!workspace.context().out_of_time()) throw;  // It came from the caller's own report of progress.
    return false;
  }
}

}  // namespace gridsmith::matching
