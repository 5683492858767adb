#include "matching/unwrap.hpp"

#include <vector>

#include "matching/tree.hpp"

namespace gridsmith::matching {
namespace {

constexpr Node kNodesBetweenReports = 1 << 18;

class Unwrapper {
 public:
  explicit Unwrapper(Regions& regions) : regions_(regions), tree_(regions), join_(regions.lattice().size()) {}

  // Climbs from a region to the outermost one round it, and dissolves them on the way back.
  void unwrap_down_to(Node base) {
    for (State state = State::rim_of(base); state.is_rim(); state = regions_.state(regions_[state.region()].exit))
      chain_.push_back(state.region());
    for (; !chain_.empty(); chain_.pop_back()) {
      const Node region = chain_.back();
      if (regions_.state(region) != State::rim_of(region)) continue;
      if (regions_[region].exit == kNowhere)
        unwrap_left_out(region);
      else
        unwrap_outermost(region);
    }
  }

  Join take_join() { return std::move(join_); }

 private:
  void unwrap_outermost(Node base) {
    const Node exit = regions_[base].exit;
    const Node entry = regions_.dissolve(base, regions_.depth(exit) + 1);
    join_.toggle(regions_.lattice().cell_of(entry), regions_.lattice().cell_of(exit));
    if (entry != base) tree_.connect(entry);
  }

  // Each region round the terminal left out saves an edge, so the longest chain of them is best.
  void unwrap_left_out(Node base) {
    for (std::uint32_t depth = 1; base != kNowhere; ++depth) {
      regions_.dissolve(base, depth);
      tree_.connect(base);
      base = tree_.release_highest();
    }
  }

  Regions& regions_;
  Tree tree_;
  Join join_;
  std::vector<Node> chain_;
};

}  // namespace

Join unwrap(Regions& regions, const Context& context) {
  Unwrapper unwrapper(regions);
  const Node node_count = regions.lattice().node_count();
  for (Node node = 1; node < node_count; ++node) {
    if (node % kNodesBetweenReports == 0) context.report("tracing paths", static_cast<double>(node) / node_count);
    if (regions.state(node) == State::rim_of(node)) unwrapper.unwrap_down_to(node);
  }
  return unwrapper.take_join();
}

}  // namespace gridsmith::matching
