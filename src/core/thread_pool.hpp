#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace gridsmith {

/// Threads that share loops with the thread that owns them. Handing over a loop costs about a microsecond.
class ThreadPool {
 public:
  /// A task's number, and the number of the thread that runs it, below size(). Worker 0 is the owner.
  using Task = std::function<void(std::size_t index, unsigned worker)>;

  /// `threads` counts the owner. The pool is smaller if the system refuses a thread.
  explicit ThreadPool(unsigned threads);
  ~ThreadPool();
  ThreadPool(const ThreadPool&) = delete;
  ThreadPool& operator=(const ThreadPool&) = delete;

  [[nodiscard]] unsigned size() const { return static_cast<unsigned>(workers_.size()) + 1; }

  /// Runs tasks 0..count-1, started in that order, and returns when all are done.
  /// If one throws, those not yet started are dropped and the exception is rethrown here.
  void for_each(std::size_t count, const Task& task);

 private:
  void serve(unsigned worker);
  void take_tasks(unsigned worker);

  const Task* task_ = nullptr;  // Null tells the workers to stop.
  std::size_t count_ = 0;
  std::atomic<std::size_t> next_ = 0;
  std::atomic<std::uint32_t> round_ = 0;
  std::atomic<std::uint32_t> busy_ = 0;
  std::mutex failure_mutex_;
  std::exception_ptr failure_;
  std::vector<std::thread> workers_;
};

}  // namespace gridsmith
