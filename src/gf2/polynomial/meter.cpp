#include "gf2/polynomial/meter.hpp"

#include <algorithm>

namespace gridsmith::gf2 {

void Meter::advance(std::size_t work, unsigned worker) {
  const std::size_t done = done_.fetch_add(work, std::memory_order_relaxed) + work;
  if (worker != 0) {
    if (failed_) std::rethrow_exception(failure_);
    return;
  }
  if (done < next_report_) return;
  next_report_ = done + kWorkBetweenReports;
  try {
    context_.checkpoint(stage_, fraction());
  } catch (...) {
    failure_ = std::current_exception();
    failed_ = true;
    throw;
  }
}

Context Meter::inner_context() const {
  const auto report = [this](std::string_view /*stage*/, double /*fraction*/) { context_.report(stage_, fraction()); };
  return Context({context_.threads(), std::max(0.0, context_.seconds_left()), report}, context_.isa());
}

}  // namespace gridsmith::gf2
