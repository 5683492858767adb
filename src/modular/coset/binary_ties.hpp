#pragma once

#include "core/workers.hpp"
#include "gf2/coset/split/split_plan.hpp"
#include "modular/coset/incumbent.hpp"

namespace gridsmith::modular {

/// Finds every lightest member modulo 2 by the methods of gf2/coset: its search gives the least weight, and the lists
/// of its splits and sweeps give the members of that weight.
class BinaryTies {
 public:
  [[nodiscard]] static bool suits(const Coset& coset, const Incumbent& incumbent);

  /// `partitions` are of the coset's own positions, and must outlive this object.
  BinaryTies(const Coset& coset, const gf2::coset::Partitions& partitions, const Context& context);

  [[nodiscard]] double work() const { return plan_.work; }
  /// Settles `incumbent`, unless there are too many ties to list.
  void settle(Incumbent& incumbent, Workers& workers) const;

 private:
  const gf2::coset::Partitions& partitions_;
  gf2::coset::Coset bits_;
  gf2::coset::SplitPlan plan_;
};

}  // namespace gridsmith::modular
