#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "core/workers.hpp"
#include "gf2/coset/coset.hpp"
#include "gf2/coset/kernels/kernels.hpp"

namespace gridsmith::gf2::coset {

/// The Brouwer-Zimmermann method, as in Grassl, "Searching for linear codes with large minimum distance" (2006). The
/// weight of each column is shared out among information sets. Once every word with fewer than p ones in a set has been
/// seen, any other word weighs p of that set's shares, and the sets' bounds add up. It proves a light word quickly at
/// any dimension, and it raises the bound as it goes.
class InformationSets {
 public:
  /// The coset must outlive the search.
  explicit InformationSets(const Coset& coset);

  /// Works for about `quantum`, and returns the work done.
  Work advance(Incumbent& incumbent, Workers& workers, Work quantum);

 private:
  struct Set {
    Code code;
    /// The word of the coset that is 0 at every pivot.
    BitVector word;
    /// What each pivot pays into this set, except for `unpaid` of them, which had nothing left.
    Weight share = 0;
    std::size_t unpaid = 0;
    /// Every sum of fewer rows than this has been seen.
    std::size_t level = 0;
  };

  /// A set whose pivots are being moved, one by one, to the columns with the most weight left.
  struct PartialSet {
    Code code;
    std::vector<std::size_t> columns_to_try;
    std::vector<std::size_t> unpaid_rows;
  };

  /// The sums of `level` rows of one set. Those that share their first rows, a prefix, make one task.
  struct Enumeration {
    std::size_t set = 0;
    std::vector<std::size_t> next_prefix;
  };

  void choose_next();
  void start_set();
  Work extend_set(Work quantum);
  void finish_set();
  Work enumerate(Incumbent& incumbent, Workers& workers, Work quantum);
  [[nodiscard]] Work work_of_sums(std::size_t rows, std::size_t chosen) const;
  [[nodiscard]] Weight bound() const;

  const Coset& coset_;
  std::vector<WeightPlane> planes_;
  std::vector<Weight> unshared_;
  std::vector<Set> sets_;
  bool more_sets_ = true;
  std::optional<PartialSet> partial_;
  std::optional<Enumeration> enumeration_;
};

}  // namespace gridsmith::gf2::coset
