#include "core/context.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <string>
#include <utility>

#include "gridsmith/error.hpp"
#include "platform/machine.hpp"

namespace gridsmith {
namespace {

constexpr double kForever = std::numeric_limits<double>::infinity();

}  // namespace

Context::Context(Options options, Isa isa) : options_(std::move(options)), isa_(isa) {
  const double budget = options_.budget_seconds.value_or(0);
  if (std::isnan(budget) || budget < 0) throw ArgumentError("the budget must be 0 seconds or more");
  if (options_.threads > kMaxThreads) throw ArgumentError("at most " + std::to_string(kMaxThreads) + " threads");
}

unsigned Context::threads() const { return options_.threads != 0 ? options_.threads : platform::usable_cores(); }

Context Context::with_default_budget(double seconds) const {
  Context copy = *this;
  copy.options_.budget_seconds = options_.budget_seconds.value_or(seconds);
  return copy;
}

Context Context::without_budget() const {
  Context copy = *this;
  copy.options_.budget_seconds = kForever;
  return copy;
}

Context Context::with_share_of_budget(double share) const {
  Options options = rest();
  if (options.budget_seconds) *options.budget_seconds *= share;
  return Context(std::move(options), isa_);
}

Context Context::with_progress(decltype(Options::on_progress) on_progress) const {
  Context copy = *this;
  copy.options_.on_progress = std::move(on_progress);
  return copy;
}

Context Context::for_one_worker() const {
  Context copy = with_progress({});
  copy.options_.threads = 1;
  return copy;
}

Options Context::rest() const {
  Options options = options_;
  if (options.budget_seconds) options.budget_seconds = std::max(0.0, seconds_left());
  return options;
}

double Context::seconds_left() const {
  if (!options_.budget_seconds) return kForever;
  return *options_.budget_seconds - std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

void Context::report(std::string_view stage, double fraction) const {
  if (options_.on_progress) options_.on_progress(stage, std::clamp(fraction, 0.0, 1.0));
}

void Context::checkpoint(std::string_view stage, double fraction) const {
  report(stage, fraction);
  require_time(stage);
}

void Context::require_time(std::string_view stage) const {
  if (out_of_time()) throw BudgetError("the budget ran out while " + std::string(stage));
}

}  // namespace gridsmith
