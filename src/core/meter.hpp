#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <exception>
#include <string_view>

#include "core/context.hpp"

namespace gridsmith {

/// Counts the work of one stage. Once in so much work it reports progress and reads the clock.
class Meter {
 public:
  /// A few milliseconds of word operations.
  static constexpr std::uint64_t kUsualInterval = 1 << 22;

  /// Progress is the share of `total` that is done, or comes from `reach` if `total` is 0.
  /// A stage shorter than one interval never reads the clock.
  Meter(const Context& context, std::string_view stage, double total)
      : context_(context), stage_(stage), total_(total), interval_(kUsualInterval), next_check_(kUsualInterval) {}

  /// For a search whose progress comes from `reach`, and whose first work already reads the clock.
  [[nodiscard]] static Meter open_ended(const Context& context, std::string_view stage, std::uint64_t interval) {
    return {context, stage, interval, OpenEnded{}};
  }

  /// For work that has no partial result: throws BudgetError if the time is up.
  /// Safe on any thread of a pool. Worker 0 reports; what it throws, the others then throw too.
  void advance(std::uint64_t work, unsigned worker = 0);
  /// The same at once, whatever the work. Only for the thread that called the solver.
  void checkpoint();

  /// For work that has a partial result: false once the time is up. Only for the thread that called the solver.
  [[nodiscard]] bool try_advance(std::uint64_t work) {
    const std::uint64_t done = done_.load(std::memory_order_relaxed) + work;
    done_.store(done, std::memory_order_relaxed);
    return done < next_check_ || report_in_time(done);
  }

  /// States the progress outright. It never goes back.
  void reach(double fraction) { reached_ = std::max(reached_, fraction); }

  /// For a call that is one small part of this stage: it shares the budget, and its progress shows as this stage's.
  /// The result must not outlive the meter.
  [[nodiscard]] Context inner_context() const;

 private:
  struct OpenEnded {};

  Meter(const Context& context, std::string_view stage, std::uint64_t interval, OpenEnded /*tag*/)
      : context_(context), stage_(stage), interval_(interval) {}

  [[nodiscard]] double fraction() const;
  [[nodiscard]] bool report_in_time(std::uint64_t done);

  const Context& context_;
  std::string_view stage_;
  double total_ = 0;
  double reached_ = 0;
  std::uint64_t interval_;
  std::uint64_t next_check_ = 0;
  std::atomic<std::uint64_t> done_ = 0;
  std::exception_ptr failure_;
  std::atomic<bool> failed_ = false;
};

}  // namespace gridsmith
