#pragma once

#include <atomic>
#include <cstddef>
#include <exception>
#include <string_view>

#include "core/context.hpp"

namespace gridsmith::gf2 {

/// Counts the work of one stage, in word operations. Every few milliseconds of it, it reports progress and throws
/// BudgetError if the time is up. A stage shorter than that never reads the clock.
class Meter {
 public:
  Meter(const Context& context, std::string_view stage, double total)
      : context_(context), stage_(stage), total_(total) {}

  /// Safe on any thread of a pool. Worker 0 reports; what it throws, the others then throw too.
  void advance(std::size_t work, unsigned worker = 0);

  /// For a call that is one small part of this stage: it shares the budget, and its progress shows as this stage's.
  /// The result must not outlive the meter.
  [[nodiscard]] Context inner_context() const;

 private:
  [[nodiscard]] double fraction() const { return static_cast<double>(done_.load()) / total_; }

  static constexpr std::size_t kWorkBetweenReports = std::size_t{1} << 22;

  const Context& context_;
  std::string_view stage_;
  double total_;
  std::atomic<std::size_t> done_ = 0;
  std::size_t next_report_ = kWorkBetweenReports;
  std::exception_ptr failure_;
  std::atomic<bool> failed_ = false;
};

}  // namespace gridsmith::gf2
