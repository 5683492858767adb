#pragma once

#include <chrono>
#include <optional>
#include <string_view>

#include "core/isa.hpp"
#include "gridsmith/options.hpp"

namespace gridsmith {

inline constexpr unsigned kMaxThreads = 1024;

/// What one job may use: kernels, threads and time. The clock starts when it is made, and copies share that start.
class Context {
 public:
  /// Throws ArgumentError for a negative budget or too many threads.
  explicit Context(Options options = {}, Isa isa = best_isa());

  [[nodiscard]] Isa isa() const { return isa_; }
  /// At least 1.
  [[nodiscard]] unsigned threads() const;

  /// This context if the caller gave a budget; otherwise one whose budget is `seconds` from the same start.
  [[nodiscard]] Context with_default_budget(double seconds) const;
  [[nodiscard]] Context without_budget() const;
  /// With a share, from 0 to 1, of the time that is left.
  [[nodiscard]] Context with_share_of_budget(double share) const;
  [[nodiscard]] Context with_progress(decltype(Options::on_progress) on_progress) const;
  /// For a task on any thread of a pool: it starts no threads, and reports nothing.
  [[nodiscard]] Context for_one_worker() const;
  /// The options for a further call of this job. If the caller gave no budget, that call applies its own default.
  [[nodiscard]] Options rest() const;

  /// Infinity when there is no budget. These three read the clock, and are safe on any thread.
  [[nodiscard]] double seconds_left() const;
  [[nodiscard]] bool out_of_time() const { return seconds_left() <= 0; }
  /// Throws BudgetError if the time is up.
  void require_time(std::string_view stage) const;

  /// Passes progress to the caller. Only for the thread that called the solver; it may throw.
  void report(std::string_view stage, double fraction) const;
  /// `report`, then `require_time`. For work that has no partial result.
  void checkpoint(std::string_view stage, double fraction) const;

 private:
  Options options_;
  Isa isa_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace gridsmith
