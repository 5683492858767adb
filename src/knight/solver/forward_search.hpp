#pragma once

#include <optional>

#include "knight/solver/inquiry.hpp"
#include "knight/solver/progression_search.hpp"

namespace gridsmith::knight {

/// Follows arithmetic progressions of seconds from the exact set towards T. On the way it holds each pocket that it
/// reaches, in order of time; if it gets to the end it has the whole answer.
class ForwardSearch {
 public:
  /// The inquiry must be unproved, and outlive the search.
  explicit ForwardSearch(Inquiry& inquiry);

  /// Goes on from where it stopped, and returns the effort used. It does nothing once it has run out of memory.
  Effort work(Effort effort);

 private:
  Inquiry& inquiry_;
  std::optional<ProgressionSearch> search_;
};

}  // namespace gridsmith::knight
