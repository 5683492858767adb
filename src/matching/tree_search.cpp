// How a tree spreads: breadth first, so that its cost depends on the distance to the nearest loose end.
#include <utility>

#include "matching/tree.hpp"

namespace gridsmith::matching {
namespace {

// A long rim is walked a stretch at a time, and the next tree goes on where this one stopped. Otherwise each of the
// many loose ends beside one giant region would pay for its whole rim.
constexpr int kStretch = 32;

}  // namespace

bool Tree::connect(Node root) {
  const bool connected = search(root);
  work_ += cells_.size() + members_.size();
  if (connected) clear();
  return connected;
}

bool Tree::search(Node root) {
  cells_.clear();
  members_.clear();
  walks_.clear();
  reach(root, kNone, 0);
  Index next_cell = 0;
  std::size_t next_walk = 0;
  while (next_cell < cells_.size() || next_walk < walks_.size()) {
    for (const std::size_t end = cells_.size(); next_cell < end; ++next_cell)
      if (scan_cell(next_cell)) return true;
    for (const std::size_t end = walks_.size(); next_walk < end; ++next_walk)
      if (walk_rim(walks_[next_walk])) return true;
  }
  return false;
}

bool Tree::scan_cell(Index cell) {
  for (const Node next : regions_.lattice().neighbours(cells_[cell].node)) {
    const State state = regions_.state(next);
    if (!state.is_rim()) continue;
    Region& region = regions_[state.region()];
    if (region.label != 0) continue;

    const Node exit = region.exit;
    const State beyond = regions_.state(exit);
    if (beyond.is_reached()) {
      start_walk(enlist(state.region(), beyond.index(), kNone));
    } else if (beyond == State::settled()) {
      const auto blossom = static_cast<Index>(cells_.size());
      reach(exit, enlist(state.region(), blossom, cell), blossom);
    } else if (beyond == State::loose()) {
      regions_.state(exit) = State::settled();
      region.exit = cells_[cell].node;
      bring_root_to(cell);
      return true;
    }
  }
  return false;
}

bool Tree::walk_rim(Walk walk) {
  Region& region = regions_[members_[walk.member].base];
  Index blossom = blossom_of(members_[walk.member].exit);
  Node node = region.cursor;
  for (int step = 0; step < kStretch; ++step) {
    for (const Node next : regions_.lattice().neighbours(node)) {
      const State state = regions_.state(next);
      if (state == State::settled()) {
        reach(next, walk.member, blossom);
      } else if (state.is_reached()) {
        if (cells_[state.index()].blossom == blossom) continue;
        merge_blossoms({walk.member, state.index()});
        blossom = blossom_of(blossom);
      } else if (state == State::loose()) {
        regions_.state(next) = State::settled();
        region.cursor = node;
        move_exit(walk.member, next);
        return true;
      }
    }
    node = regions_.next_on_rim(node);
    if (node == walk.stop) break;
  }
  region.cursor = node;
  if (node != walk.stop) walks_.push_back(walk);
  return false;
}

void Tree::reach(Node node, Index via, Index blossom) {
  regions_.state(node) = State::reached(static_cast<Index>(cells_.size()));
  cells_.push_back({node, via, blossom});
}

Tree::Index Tree::enlist(Node base, Index exit, Index parent) {
  const auto member = static_cast<Index>(members_.size());
  members_.push_back({base, exit, parent, {}});
  regions_[base].label = member + 1;
  return member;
}

void Tree::start_walk(Index member) { walks_.push_back({member, regions_[members_[member].base].cursor}); }

void Tree::merge_blossoms(Bridge bridge) {
  Index later = blossom_of(members_[bridge.member].exit);
  Index earlier = blossom_of(bridge.cell);
  while (later != earlier) {
    // A blossom starts after all its ancestors, so the later of two cannot be where their routes meet.
    if (later < earlier) std::swap(later, earlier);
    const Index member = cells_[later].via;
    members_[member].bridge = bridge;
    start_walk(member);
    later = cells_[later].blossom = blossom_of(members_[member].parent);
  }
}

void Tree::clear() {
  for (const ReachedCell& cell : cells_) regions_.state(cell.node) = State::settled();
  for (const Member& member : members_) regions_[member.base].label = 0;
}

}  // namespace gridsmith::matching
