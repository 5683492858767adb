#pragma once

#include <optional>
#include <string_view>

#include "core/context.hpp"

namespace gridsmith {

/// Keeps a run of small jobs to its budget, where each job by itself is answered under any budget. After the time is
/// up they may go on for a moment, so that a few boards behind a hard one still get their answers.
class Overtime {
 public:
  /// `context` must outlive it.
  explicit Overtime(const Context& context) : context_(context) {}

  /// Throws BudgetError once that moment is over too.
  void require_time(std::string_view stage) {
    if (!grace_ && context_.out_of_time()) grace_.emplace(Options{.budget_seconds = kGraceSeconds});
    if (grace_) grace_->require_time(stage);
  }

 private:
  static constexpr double kGraceSeconds = 0.05;

  const Context& context_;
  std::optional<Context> grace_;
};

}  // namespace gridsmith
