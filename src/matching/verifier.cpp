#include "matching/verifier.hpp"

#include <algorithm>
#include <limits>
#include <numeric>
#include <span>
#include <vector>

namespace gridsmith::matching {
namespace {

using Depths = Grid<std::uint32_t>;

bool is_dual(const Depths& depths) {
  const auto steep = [](std::int64_t one, std::int64_t other) { return one - other > 1 || other - one > 1; };
  for (std::size_t row = 0; row < depths.rows(); ++row) {
    for (std::size_t column = 0; column < depths.columns(); ++column) {
      const std::uint32_t depth = depths[{row, column}];
      if (depth > depths.values().size()) return false;
      if (row > 0 && steep(depth, depths[{row - 1, column}])) return false;
      if (column > 0 && steep(depth, depths[{row, column - 1}])) return false;
    }
  }
  return true;
}

// The cells sorted by depth. Those of depth k are cells[starts[k]] up to cells[starts[k + 1]].
struct Levels {
  std::vector<std::uint32_t> cells;
  std::vector<std::uint32_t> starts;

  explicit Levels(std::span<const std::uint32_t> depths)
      : cells(depths.size()), starts(std::size_t{*std::ranges::max_element(depths)} + 2) {
    for (const std::uint32_t depth : depths) ++starts[depth];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    for (auto cell = static_cast<std::uint32_t>(depths.size()); cell-- > 0;) cells[--starts[depths[cell]]] = cell;
  }

  [[nodiscard]] std::span<const std::uint32_t> at(std::size_t depth) const {
    return std::span(cells).subspan(starts[depth], starts[depth + 1] - starts[depth]);
  }
};

// Union-find over the cells.
class Pieces {
 public:
  struct Piece {
    std::uint32_t parent = 0;
    std::uint32_t nesting = 0;  // The most counted pieces that hold any one of its cells.
    std::uint8_t rank = 0;
    bool odd = false;
    bool counted = false;
  };

  explicit Pieces(const BitGrid& terminals) {
    pieces_.reserve(terminals.size().area());
    for (std::size_t row = 0; row < terminals.rows(); ++row)
      for (std::size_t column = 0; column < terminals.columns(); ++column)
        pieces_.push_back({.parent = static_cast<std::uint32_t>(pieces_.size()), .odd = terminals[{row, column}]});
  }

  Piece& of(std::size_t cell) {
    while (pieces_[cell].parent != cell) cell = pieces_[cell].parent = pieces_[pieces_[cell].parent].parent;
    return pieces_[cell];
  }

  void unite(std::size_t one, std::size_t other) {
    Piece* kept = &of(one);
    Piece* lost = &of(other);
    if (kept == lost) return;
    if (kept->rank < lost->rank) std::swap(kept, lost);
    if (kept->rank == lost->rank) ++kept->rank;
    lost->parent = kept->parent;
    kept->odd = kept->odd != lost->odd;
    kept->nesting = std::max(kept->nesting, lost->nesting);
    kept->counted = false;
  }

 private:
  std::vector<Piece> pieces_;
};

}  // namespace

bool is_join_of(const BitGrid& terminals, const Join& join) {
  if (join.size() != terminals.size()) return false;
  std::size_t wrong = 0;
  for (std::size_t row = 0; row < terminals.rows(); ++row)
    for (std::size_t column = 0; column < terminals.columns(); ++column)
      wrong += join.is_end({row, column}) != terminals[{row, column}] ? 1 : 0;
  return wrong <= 1;
}

std::optional<std::size_t> verified_lower_bound(const BitGrid& terminals, const Depths& depths) {
  const std::span<const std::uint32_t> depth_of = depths.values();
  if (depths.size() != terminals.size() || depth_of.empty()) return std::nullopt;
  if (depth_of.size() > std::numeric_limits<std::uint32_t>::max() || !is_dual(depths)) return std::nullopt;

  const Levels levels(depth_of);
  const std::size_t columns = depths.columns();
  Pieces pieces(terminals);
  std::size_t odd_pieces = 0;
  std::uint32_t most_nested = 0;
  for (std::size_t depth = levels.starts.size() - 2; depth >= 1; --depth) {
    for (const std::size_t cell : levels.at(depth)) {
      const auto attach = [&](bool exists, std::size_t next) {
        if (exists && depth_of[next] >= depth) pieces.unite(cell, next);
      };
      attach(cell >= columns, cell - columns);
      attach(cell % columns > 0, cell - 1);
      attach(cell % columns + 1 < columns, cell + 1);
      attach(cell + columns < depth_of.size(), cell + columns);
    }
    // A piece that any edge leaves has a cell of exactly this depth, and so is new.
    for (const std::size_t cell : levels.at(depth)) {
      Pieces::Piece& piece = pieces.of(cell);
      if (!piece.odd || piece.counted) continue;
      piece.counted = true;
      ++odd_pieces;
      most_nested = std::max(most_nested, ++piece.nesting);
    }
  }
  return terminals.count() % 2 == 0 ? odd_pieces : odd_pieces - most_nested;
}

}  // namespace gridsmith::matching
