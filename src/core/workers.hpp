#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "core/bits.hpp"
#include "core/context.hpp"
#include "core/memory.hpp"
#include "core/meter.hpp"
#include "core/thread_pool.hpp"

namespace gridsmith {

/// The threads and the meter of one stage. Threads start only once a loop is long enough to repay them.
/// Work is counted in operations on a cache line, of about half a nanosecond each.
class Workers {
 public:
  /// About a millisecond; starting a thread takes a tenth of that.
  static constexpr double kWorthThreads = 1 << 21;

  /// `total` is the meter's. `context` must outlive this object.
  Workers(const Context& context, std::string_view stage, double total = 0, unsigned most_threads = kMaxThreads)
      : context_(context), meter_(context, stage, total), most_threads_(most_threads) {}

  [[nodiscard]] const Context& context() const { return context_; }
  [[nodiscard]] Meter& meter() { return meter_; }

  /// How many threads `for_each` gives to `count` tasks that do this much work in all.
  [[nodiscard]] unsigned threads_for(std::size_t count, double work);
  /// As ThreadPool::for_each.
  void for_each(std::size_t count, double work, const ThreadPool::Task& task);

  /// For a task: memory of its worker's own, which starts on a cache line and lasts until that worker's next call.
  [[nodiscard]] Word* scratch(unsigned worker, std::size_t words);

 private:
  const Context& context_;
  Meter meter_;
  unsigned most_threads_;
  std::optional<ThreadPool> pool_;
  std::vector<AlignedVector<Word>> scratch_of_worker_{1};
};

}  // namespace gridsmith
