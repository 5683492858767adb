// The dual step of a stuck tree. It costs the rims that come and go, never the area that they enclose.
#include <algorithm>

#include "matching/tree.hpp"

namespace gridsmith::matching {

void Tree::widen(std::vector<Node>& loose_ends) {
  const Node root = cells_[0].node;
  regions_.create(root, kNowhere);
  for (Index index = 1; index < cells_.size(); ++index) {
    ReachedCell& cell = cells_[index];
    if (cell.blossom != index) {
      // Links point backwards, and those behind this one are already direct.
      cell.blossom = cells_[cell.blossom].blossom;
      regions_.add_to_rim(cells_[cell.blossom].node, cell.node);
      continue;
    }
    // The edge that left the inner region now leaves the blossom, the other way round.
    const Node inner = members_[cell.via].base;
    const Node entry = regions_.dissolve(inner);
    regions_.create(cell.node, entry);
    if (entry == inner) continue;
    // The entry goes first: from there the base is usually one crossing away.
    loose_ends.push_back(entry);
    loose_ends.push_back(inner);
  }
  for (const Member& member : members_) {
    if (!member.is_outer()) continue;
    Region& wrapped = regions_[member.base];
    Region& wrapper = regions_[cells_[cells_[member.exit].blossom].node];
    wrapped.label = 0;
    wrapper.height = std::max(wrapper.height, wrapped.height + 1);
  }
  give_exit(root, loose_ends);
}

// Any open neighbour will do, and a loose one saves a search. A region that covers the grid has none.
void Tree::give_exit(Node base, std::vector<Node>& loose_ends) {
  Node exit = kNowhere;
  Node node = base;
  do {
    for (const Node next : regions_.lattice().neighbours(node))
      if (regions_.state(next).is_open() && regions_.state(exit) != State::loose()) exit = next;
    node = regions_.next_on_rim(node);
  } while (exit == kNowhere && node != base);
  if (exit == kNowhere) return;
  regions_[base].exit = exit;
  regions_.state(exit).toggle();
  if (regions_.state(exit) == State::loose()) loose_ends.push_back(exit);
}

}  // namespace gridsmith::matching
