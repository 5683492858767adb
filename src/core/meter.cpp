#include "core/meter.hpp"

namespace gridsmith {

void Meter::advance(std::uint64_t work, unsigned worker) {
  const std::uint64_t done = done_.fetch_add(work, std::memory_order_relaxed) + work;
  if (worker != 0) {
    if (failed_) std::rethrow_exception(failure_);
    // Worker 0 may have run out of tasks, so the others read the clock too.
    if (done % interval_ < work) context_.require_time(stage_);
    return;
  }
  if (done < next_check_) return;
  next_check_ = done + interval_;
  checkpoint();
}

void Meter::checkpoint() {
  try {
    context_.checkpoint(stage_, fraction());
  } catch (...) {
    failure_ = std::current_exception();
    failed_ = true;
    throw;
  }
}

Context Meter::inner_context() const {
  return context_.with_progress(
      [this](std::string_view /*stage*/, double /*fraction*/) { context_.report(stage_, fraction()); });
}

double Meter::fraction() const {
  const double counted = total_ > 0 ? static_cast<double>(done_.load()) / total_ : 0;
  return std::max(counted, reached_);
}

bool Meter::report_in_time(std::uint64_t done) {
  context_.report(stage_, fraction());
  if (context_.out_of_time()) return false;
  next_check_ = done + interval_;
  return true;
}

}  // namespace gridsmith
