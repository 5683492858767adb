#pragma once

#include <cstddef>

#include "knight/solver/inquiry.hpp"
#include "knight/solver/progression_search.hpp"

namespace gridsmith::knight {

/// Settles the undecided squares one at a time, by following arithmetic progressions of seconds back from T.
/// A square is certain if its search meets a held pocket or the exact set, and ruled out if the search ends first.
class BackwardSearch {
 public:
  /// The inquiry must outlive the search.
  explicit BackwardSearch(Inquiry& inquiry);

  /// Returns the effort used. A square that uses it up goes to the back of the line.
  Effort work(Effort effort);

 private:
  void settle(Cell target);
  [[nodiscard]] bool is_known_to_be_reached(const Visit& visit) const;

  Inquiry& inquiry_;
  ProgressionSearch search_;
  Cell resume_at_;
};

}  // namespace gridsmith::knight
