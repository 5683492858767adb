#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "gridsmith/grid.hpp"
#include "matching/lattice.hpp"
#include "matching/state.hpp"
#include "matching/zeroed_array.hpp"

namespace gridsmith::matching {

struct Region {
  /// The cell just outside where the one edge that leaves the region ends. kNowhere if no edge leaves, because the
  /// region holds a terminal that is left out.
  Node exit;
  bool in_tree;
  /// The regions in the longest chain that goes inwards from this one, itself included.
  std::uint32_t height;
  /// The position on the rim where the next walk starts.
  std::uint32_t cursor;
  std::uint32_t rim_start;
  std::uint32_t rim_size;
};

/// The dual solution and the partial join. A region is a connected set of cells with an odd number of terminals. Its
/// rim is the cells of it that lie in no smaller region, and the first of those is its base. A cell in no region is
/// open. The join is one edge for each region, from its rim to its exit.
///
/// Invariants:
/// - Regions nest, and no edge leaves two of them. So their number is a lower bound, which the join meets. It also
///   means that an open cell only touches rims of outermost regions, and that wrapping a region changes nothing in it.
/// - A rim has one colour of the chessboard.
/// - Without the edge that leaves it, a rim has the wrong parity at its base alone, and the regions just inside can
/// move
///   that fault to any cell of the rim by changing their exits. So an exit may change, and the inside be mended later.
class Regions {
 public:
  /// No regions, and every terminal loose.
  explicit Regions(const BitGrid& terminals);

  [[nodiscard]] const Lattice& lattice() const { return lattice_; }
  [[nodiscard]] std::size_t count() const { return last_id_ - free_ids_.size(); }

  [[nodiscard]] State& state(Node node) { return states_[node]; }
  [[nodiscard]] const State& state(Node node) const { return states_[node]; }

  /// kNoRegion has a record too, which is always `in_tree`, so that a search may look up any node without a branch.
  [[nodiscard]] Region& operator[](RegionId id) { return regions_[id]; }

  /// The base first, and then in no geometric order.
  [[nodiscard]] std::span<const Node> rim(RegionId id) const {
    return {&rims_[regions_[id].rim_start], regions_[id].rim_size};
  }
  [[nodiscard]] Node base(RegionId id) const { return rims_[regions_[id].rim_start]; }

  /// These ask the cache for a cell's neighbours, then their regions, then those regions' rims. g++ drops such a call
  /// unless it is inlined.
  [[gnu::always_inline]] void prefetch_round(Node node) const {
    __builtin_prefetch(&states_[lattice_.neighbours(node).front()]);
    __builtin_prefetch(&states_[node]);
    __builtin_prefetch(&states_[lattice_.neighbours(node).back()]);
  }
  [[gnu::always_inline]] void prefetch_regions_round(Node node) const {
    for (const Node next : lattice_.neighbours(node)) __builtin_prefetch(&regions_[state(next).region_or_none()]);
  }
  [[gnu::always_inline]] void prefetch_rims_round(Node node) const {
    for (const Node next : lattice_.neighbours(node)) __builtin_prefetch(rim(state(next).region_or_none()).data());
  }

  /// Must precede the making of regions from this many open cells. It may move the rims.
  void make_room(std::size_t cells) {
    if (rims_end_ + cells > rims_capacity()) compact_rims();
  }

  /// Starts a region with an empty rim, to which exactly `rim_size` cells must be added.
  RegionId create(std::uint32_t rim_size, Node exit) {
    const RegionId id = free_ids_.empty() ? ++last_id_ : free_ids_.back();
    if (!free_ids_.empty()) free_ids_.pop_back();
    regions_[id] = {.exit = exit, .in_tree = false, .height = 1, .cursor = 0, .rim_start = rims_end_, .rim_size = 0};
    rims_end_ += rim_size;
    return id;
  }

  void add_to_rim(RegionId id, Node node) {
    state(node) = State::rim_of(id);
    rims_[regions_[id].rim_start + regions_[id].rim_size++] = node;
  }

  /// Removes an outermost region but keeps the edge that leaves it. Returns its entry, the end of that edge on the rim,
  /// or kNowhere. The rim becomes open, with loose ends at the base and the entry unless they are one cell.
  Node dissolve(RegionId id) {
    const Node start = entry(id);
    for (const Node node : rim(id)) state(node) = State::settled();
    state(base(id)) = State::loose();
    if (start != kNowhere) state(start).toggle();
    free_ids_.push_back(id);
    return start;
  }

 private:
  [[nodiscard]] Node entry(RegionId id) const {
    const Node exit = regions_[id].exit;
    if (exit == kNowhere) return kNowhere;
    // The base is best: then nothing inside needs mending.
    const Node best = base(id);
    Node found = kNowhere;
    for (const Node next : lattice_.neighbours(exit))
      found = state(next) == State::rim_of(id) && found != best ? next : found;
    return found;
  }

  // Rims never overlap, so half of this is free after compacting.
  [[nodiscard]] std::size_t rims_capacity() const { return 2 * lattice_.cell_count(); }
  void compact_rims();

  Lattice lattice_;
  ZeroedArray<State> states_;
  ZeroedArray<Region> regions_;
  ZeroedArray<Node> rims_;
  std::vector<RegionId> free_ids_;
  RegionId last_id_ = kNoRegion;
  std::uint32_t rims_end_ = 0;
};

}  // namespace gridsmith::matching
