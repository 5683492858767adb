#include "core/workers.hpp"

#include <algorithm>

namespace gridsmith {

unsigned Workers::threads_for(std::size_t count, double work) {
  constexpr double kWorthWaking = 1 << 16;
  if (count < 2 || work < (pool_ ? kWorthWaking : kWorthThreads)) return 1;
  if (!pool_) {
    pool_.emplace(std::min(context_.threads(), most_threads_));
    scratch_of_worker_.resize(pool_->size());
  }
  return pool_->size();
}

void Workers::for_each(std::size_t count, double work, const ThreadPool::Task& task) {
  if (threads_for(count, work) > 1) return pool_->for_each(count, task);
  for (std::size_t index = 0; index < count; ++index) task(index, 0);
}

Word* Workers::scratch(unsigned worker, std::size_t words) {
  AlignedVector<Word>& scratch = scratch_of_worker_[worker];
  if (scratch.size() < words) scratch.resize(words);
  return scratch.data();
}

}  // namespace gridsmith
