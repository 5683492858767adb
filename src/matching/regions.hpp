#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "gridsmith/grid.hpp"
#include "matching/lattice.hpp"

namespace gridsmith::matching {

/// What a node is, in one word.
class State {
 public:
  State() = default;

  /// In no region, with the right parity.
  [[nodiscard]] static constexpr State settled() { return State(0); }
  /// In no region, with the wrong parity: the join has yet to go on from here.
  [[nodiscard]] static constexpr State loose() { return State(1); }
  [[nodiscard]] static constexpr State wall() { return State(2); }
  /// In no region, and the cell of the current tree that has this index.
  [[nodiscard]] static constexpr State reached(std::uint32_t index) { return State(kReached | index); }
  [[nodiscard]] static constexpr State rim_of(Node region) { return State(kRim | region); }

  [[nodiscard]] bool is_open() const { return word_ <= 1; }
  [[nodiscard]] bool is_reached() const { return (word_ & kReached) != 0; }
  [[nodiscard]] bool is_rim() const { return (word_ & kRim) != 0; }
  [[nodiscard]] std::uint32_t index() const { return word_ & ~kReached; }
  [[nodiscard]] Node region() const { return word_ & ~kRim; }

  /// Swaps settled and loose.
  void toggle() { word_ ^= 1; }

  friend bool operator==(State, State) = default;

 private:
  static constexpr std::uint32_t kReached = 1U << 30;
  static constexpr std::uint32_t kRim = 1U << 31;

  explicit constexpr State(std::uint32_t word) : word_(word) {}

  std::uint32_t word_ = 0;
};

struct Region {
  /// The cell just outside where the one edge that leaves the region ends. kNowhere if no edge leaves, because the
  /// region holds the terminal that is left out.
  Node exit;
  /// The regions in the longest chain that goes inwards from this one, itself included.
  std::uint32_t height;
  /// Where on the rim the next walk starts.
  Node cursor;
  /// Its index in the current tree, plus 1; otherwise 0.
  std::uint32_t label;
};

/// The dual solution and the partial join. A region is a connected set of cells with an odd number of terminals. Its
/// rim is the cells of it that lie in no smaller region, and one of those, its base, gives the region its name. A cell
/// in no region is open. The join is one edge for each region, from its rim to its exit.
///
/// Invariants:
/// - Regions nest, and no edge leaves two of them. So their number is a lower bound, which the join meets. It also
/// means
///   that an open cell only touches rims of outermost regions, and that wrapping a region changes nothing inside it.
/// - A rim has one colour of the chessboard.
/// - Without the edge that leaves it, a rim has the wrong parity at its base alone, and the regions just inside can
/// move
///   that fault to any cell of the rim by changing their exits. So an exit may change, and the inside be mended later.
class Regions {
 public:
  static constexpr std::size_t kBytesPerNode = sizeof(State) + sizeof(Node) + sizeof(Region);

  /// No regions, and every terminal loose.
  explicit Regions(const BitGrid& terminals);

  [[nodiscard]] const Lattice& lattice() const { return lattice_; }
  [[nodiscard]] std::size_t count() const { return count_; }

  [[nodiscard]] State& state(Node node) { return states_[node]; }
  [[nodiscard]] Region& operator[](Node base) { return regions_[base]; }

  /// The rim is a ring of links, in no geometric order.
  [[nodiscard]] Node next_on_rim(Node node) const { return links_[node]; }
  /// For an open cell: the depth that `dissolve` last gave it, or 0.
  [[nodiscard]] std::uint32_t depth(Node node) const { return links_[node]; }

  /// Starts a region whose rim is `base` alone.
  void create(Node base, Node exit) {
    states_[base] = State::rim_of(base);
    links_[base] = base;
    regions_[base] = {.exit = exit, .height = 1, .cursor = base, .label = 0};
    ++count_;
  }

  void add_to_rim(Node base, Node node) {
    states_[node] = State::rim_of(base);
    links_[node] = links_[base];
    links_[base] = node;
  }

  /// The cell of the rim where the edge to the exit starts, or kNowhere if there is no exit.
  [[nodiscard]] Node entry(Node base) const {
    const Node exit = regions_[base].exit;
    if (exit == kNowhere) return kNowhere;
    Node found = kNowhere;
    // The base is best: then nothing inside needs mending.
    for (const Node next : lattice_.neighbours(exit))
      found = states_[next] == State::rim_of(base) && found != base ? next : found;
    return found;
  }

  /// Removes an outermost region but keeps the edge that leaves it, and returns that edge's entry. The rim becomes
  /// open, with loose ends at the base and the entry unless they are one cell.
  Node dissolve(Node base, std::uint32_t depth = 0) {
    const Node start = entry(base);
    Node node = base;
    do {
      states_[node] = State::settled();
      node = std::exchange(links_[node], depth);
    } while (node != base);
    states_[base] = State::loose();
    if (start != kNowhere) states_[start].toggle();
    --count_;
    return start;
  }

 private:
  Lattice lattice_;
  std::vector<State> states_;
  std::vector<Node> links_;
  std::vector<Region> regions_;  // Meaningful at bases only.
  std::size_t count_ = 0;
};

}  // namespace gridsmith::matching
