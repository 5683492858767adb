#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/meter.hpp"
#include "matching/blossom/workspace.hpp"

namespace gridsmith::matching {

/// One pass of a round over the loose ends of one slab: each gets a tree, and is connected or takes a dual step.
class Sweep {
 public:
  Sweep(Workspace& workspace, const Slab& slab, unsigned worker, Meter& meter);

  /// When a sweep stops short.
  struct Limits {
    /// The cells and regions in the trees that connect.
    std::uint64_t effort;
    std::size_t pairs;
  };

  /// What a sweep has spent and done, in the terms of its limits. A pair is two loose ends that have met.
  struct Outcome {
    std::uint64_t effort = 0;
    std::size_t pairs = 0;
  };

  /// Leaves in `roots` those that it cannot serve, and adds to `moved` where the others are after a dual step. Either
  /// list may also hold cells that are not loose. Throws BudgetError, and then only the regions stay valid.
  Outcome run(std::vector<Node>& roots, std::vector<Node>& moved, Limits limits);

 private:
  void count_work(std::size_t work);
  void prefetch(const std::vector<Node>& roots, std::size_t index) const;

  Regions& regions_;
  Slab slab_;
  unsigned worker_;
  Meter& meter_;
  Tree tree_;
  std::size_t uncounted_work_ = 0;
};

}  // namespace gridsmith::matching
