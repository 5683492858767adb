#include "platform/linux/process/watch.hpp"

#include <poll.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include <algorithm>
#include <chrono>
#include <csignal>
#include <filesystem>
#include <utility>

#include "platform/linux/process/capture.hpp"

namespace gridsmith::platform {
namespace {

double now() { return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count(); }

double to_seconds(timeval time) { return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6; }

/// `bytes` are those already counted elsewhere.
bool holds_more_than(const std::string& folder, std::uint64_t bytes, std::uint64_t most_bytes) {
  std::error_code changed;
  for (std::filesystem::recursive_directory_iterator entry(folder, changed), end;
       !changed && entry != end && bytes <= most_bytes; entry.increment(changed)) {
    struct stat status {};
    lstat(entry->path().c_str(), &status);
    bytes += std::max(kLeastEntryBytes, static_cast<std::uint64_t>(status.st_size));
  }
  return bytes > most_bytes;
}

/// One run of the program.
class Watch {
 public:
  Watch(const Launch& launch, const Allowance& allowance, WatchContext& context)
      : launch_(launch), allowance_(allowance), context_(context) {}

  WatchReport run() {
    // The output is a file, since Node drops what a pipe has not taken when a program calls process.exit.
    const StandardFiles files{context_.files.input, context_.files.output, errors_.writer.get()};
    if (const int error = spawn_limited(launch_, allowance_, files, program_)) return {.start_error = error};
    errors_.writer.close();
    wait_for_end();
    kill_and_reap();
    errors_.drain();
    write_all(context_.files.errors, errors_.kept());
    measure_output();
    ending_.excess = excess();
    return {.ending = ending_};
  }

 private:
  /// /proc counts CPU time in steps of this.
  static constexpr double kSampleSeconds = 0.01;

  [[nodiscard]] Excess excess() const {
    if (ending_.peak_bytes > allowance_.memory_bytes) return Excess::memory;
    if (output_bytes_ > allowance_.output_bytes) return Excess::output;
    if (folder_is_full_ || (allowance_.folder_bytes != 0 && ending_.signal == SIGXFSZ)) return Excess::files;
    if (allowance_.threads != 0 && threads_ > allowance_.threads) return Excess::threads;
    return ending_.seconds > allowance_.seconds ? Excess::time : Excess::none;
  }

  /// Until the program ends or passes a limit, or the command goes away.
  void wait_for_end() {
    while (excess() == Excess::none && sees_program_) {
      pollfd events[] = {
          {context_.channel, POLLIN, 0}, {context_.child_signals, POLLIN, 0}, {errors_.reader.get(), POLLIN, 0}};
      poll(events, std::size(events), 1 + static_cast<int>(1000 * std::max(0.0, next_sample_ - now())));
      if (events[0].revents != 0) return;
      if (events[1].revents != 0 && has_ended()) return;
      if (events[2].revents != 0) errors_.drain();
      if (now() >= next_sample_) sample();
    }
  }

  /// Leaves the program unreaped, so that its id still names its group.
  [[nodiscard]] bool has_ended() const {
    signalfd_siginfo signal{};
    while (read(context_.child_signals, &signal, sizeof signal) > 0) {
    }
    siginfo_t ending{};
    return waitid(P_PID, static_cast<id_t>(program_), &ending, WEXITED | WNOHANG | WNOWAIT) != 0 || ending.si_pid != 0;
  }

  void measure_output() {
    struct stat status {};
    fstat(context_.files.output, &status);
    output_bytes_ = static_cast<std::uint64_t>(status.st_size);
  }

  void measure_files() {
    measure_output();
    if (allowance_.folder_bytes == 0) return;
    const std::uint64_t elsewhere = context_.confinement != nullptr ? context_.confinement->temporary_bytes() : 0;
    folder_is_full_ = holds_more_than(launch_.folder, elsewhere, allowance_.folder_bytes);
  }

  void sample() {
    const double began = now();
    const double interval = std::min(began - last_sample_, 10 * kSampleSeconds);
    bool active = false;
    double cpu_seconds = 0;
    std::uint64_t bytes = 0;
    threads_ = 0;
    const std::vector<ProcessState> processes = context_.descendants.list();
    // A program can lower the limits of a process of its own user, so that it can open no file in /proc.
    if (context_.confinement != nullptr) sees_program_ = !processes.empty();
    for (const ProcessState& process : processes) {
      active = active || process.active || (process.id == program_ && process.ended);
      cpu_seconds += process.cpu_seconds;
      bytes += process.resident_bytes;
      threads_ += process.threads;
    }
    // A program that sleeps on a full pipe is waiting for this process.
    active = active || errors_.has_unread_bytes();
    if (!active && cpu_seconds <= cpu_seconds_) idle_seconds_ += interval;
    cpu_seconds_ = std::max(cpu_seconds_, cpu_seconds);
    ending_.seconds = cpu_seconds_ + idle_seconds_;
    // A program that is stuck on a disk looks active for ever.
    if (began - start_ > 10 * allowance_.seconds + 2) ending_.seconds = began - start_;
    if (bytes > allowance_.memory_bytes && processes.size() > 1) bytes = shared_out_bytes(processes);
    ending_.peak_bytes = std::max(ending_.peak_bytes, bytes);
    measure_files();
    // On a machine with very many processes, looking must not take over.
    last_sample_ = began;
    next_sample_ = now() + std::clamp(5 * (now() - began), kSampleSeconds, 5 * kSampleSeconds);
  }

  void kill_and_reap() {
    kill(-program_, SIGKILL);
    double cpu_seconds = 0;
    for (int flags = WNOHANG;;) {
      int status = 0;
      rusage usage{};
      const pid_t ended = wait4(-1, &status, std::exchange(flags, WNOHANG), &usage);
      if (ended < 0 || (ended == 0 && !kill_descendants())) break;
      if (ended == 0) flags = 0;
      if (ended == program_ && WIFSIGNALED(status)) ending_.signal = WTERMSIG(status);
      if (ended == program_ && WIFEXITED(status)) ending_.exit_code = WEXITSTATUS(status);
      cpu_seconds += to_seconds(usage.ru_utime) + to_seconds(usage.ru_stime);
      ending_.peak_bytes = std::max(ending_.peak_bytes, static_cast<std::uint64_t>(usage.ru_maxrss) * 1024);
    }
    ending_.seconds = std::max(ending_.seconds, cpu_seconds + idle_seconds_);
  }

  /// Whether a child of this process will end as a result. One that has changed its user cannot be killed.
  bool kill_descendants() {
    // All the other processes of a sandbox end at one stroke, however fast they fork.
    if (context_.confinement != nullptr) return kill(-1, SIGKILL) == 0;
    bool killed_a_child = false;
    for (const ProcessState& process : context_.descendants.list())
      if (kill(process.id, SIGKILL) == 0 && process.generation == 1) killed_a_child = true;
    return killed_a_child;
  }

  const Launch& launch_;
  const Allowance& allowance_;
  WatchContext& context_;
  Capture errors_;
  pid_t program_ = 0;
  double start_ = now();
  double last_sample_ = start_;
  double next_sample_ = start_ + kSampleSeconds;
  double cpu_seconds_ = 0;
  double idle_seconds_ = 0;
  std::size_t threads_ = 0;
  std::uint64_t output_bytes_ = 0;
  bool folder_is_full_ = false;
  bool sees_program_ = true;
  Ending ending_;
};

}  // namespace

WatchReport watch(const Launch& launch, const Allowance& allowance, WatchContext& context) {
  try {
    return Watch(launch, allowance, context).run();
  } catch (const std::system_error& error) {
    return {.write_error = error.code().value()};
  }
}

}  // namespace gridsmith::platform
