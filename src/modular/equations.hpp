#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "core/meter.hpp"
#include "modular/modulus.hpp"

namespace gridsmith::modular {

struct Term {
  std::uint32_t unknown = 0;
  std::uint8_t coefficient = 1;
};

/// A sparse linear system, given one equation at a time so that it is never stored twice.
struct Equations {
  /// An equation says that its terms add up to the right-hand side with this label. No unknown occurs twice in it.
  /// It is solved for the last of its terms that can be, so that should be the one that others need latest.
  using Sink = std::function<void(std::uint32_t label, std::span<const Term> terms)>;

  std::size_t unknowns = 0;
  /// Upper bounds on the equations and on their terms, for memory. Doubles cannot overflow.
  double count = 0;
  double terms = 0;
  /// Gives them in an order in which each brings few new unknowns.
  std::function<void(const Sink&)> for_each;
};

/// A solution of the homogeneous system. The generators of a system are a mixed-radix basis: each such solution is
/// the sum of c times each generator for exactly one choice of numbers c, each below its generator's order.
struct Generator {
  /// Those that are not zero, in any order.
  std::vector<Term> entries;
  /// A prime power.
  unsigned order = 0;
};

/// For a meter: following a term of a large system is a miss in the cache.
inline constexpr std::size_t kWorkOfScatteredTerm = 64;

/// An order in which to peel equations that have no order of their own: always one with the fewest unknowns not yet
/// met, as in inactivation decoding. Time O(terms).
[[nodiscard]] std::vector<std::uint32_t> peeling_order(std::span<const std::vector<Term>> equations,
                                                       std::size_t unknowns, Meter& meter);

}  // namespace gridsmith::modular
