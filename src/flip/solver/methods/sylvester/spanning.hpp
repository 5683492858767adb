#pragma once

#include <cstddef>
#include <vector>

#include "flip/solver/methods/sylvester/sylvester_equation.hpp"

// A class of order p has a free choice and a condition for each pair of a block and a null vector of p(G): nearly R C
// of each at worst. Yet the choices act only on the border, and the conditions only on the remainder cells, so a few
// times R + C of them span the rest. docs/internals/flip-methods.md proves that these do.
namespace gridsmith::flip {

/// Whether the class has enough blocks and null vectors for the calls below to save work.
[[nodiscard]] bool is_worth_thinning(const BlockClass& kind);

/// Free choices that can do to the border whatever all those of a class can.
struct SpanningChoices {
  /// The blocks that need all their choices.
  std::vector<bool> whole;
  /// The null vectors that the other blocks need.
  std::vector<std::size_t> null_vectors;
};

[[nodiscard]] SpanningChoices spanning_choices(const SylvesterEquation& equation, const BlockClass& kind,
                                               const Context& context);

/// Cyclic blocks of order p along one axis, each to be paired with every null vector of p along the other axis.
struct SpanningBlocks {
  /// Whether the blocks are made of the board's columns.
  bool transposed = false;
  gf2::Polynomial order;
  /// For each block, v, F v and so on: as many rows as the order's degree.
  gf2::BitMatrix orbits;
  gf2::BitMatrix null_vectors;
};

/// Blocks whose conditions on the remainder cells imply those of the class. They do not imply its conditions on the
/// lights.
[[nodiscard]] std::vector<SpanningBlocks> spanning_blocks(const SylvesterEquation& equation, const BlockClass& kind,
                                                          const Context& context);

}  // namespace gridsmith::flip
