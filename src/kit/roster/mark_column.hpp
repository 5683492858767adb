#pragma once

#include <optional>
#include <span>
#include <string>

#include "kit/roster/roster.hpp"

namespace gridsmith::kit {

/// The column of a roster that takes the marks.
class MarkColumn {
 public:
  /// The roster must outlive it. `name` is a heading, which may lack Canvas's "(ID)". Throws InputError unless exactly
  /// one column fits, and it has a maximum.
  MarkColumn(const Roster& roster, const std::optional<std::string>& name);

  /// The roster's bytes, with each person's score out of 100 scaled to the maximum. The cell of a person who has no
  /// score, or whom Canvas has excused, stays as it was.
  [[nodiscard]] std::string fill(std::span<const std::optional<unsigned>> scores) const;

 private:
  [[nodiscard]] double maximum_of(const Enrolment& person) const;
  [[nodiscard]] char decimal_mark() const;

  const Roster& roster_;
  std::size_t column_;
};

}  // namespace gridsmith::kit
