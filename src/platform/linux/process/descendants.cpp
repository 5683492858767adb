#include "platform/linux/process/descendants.hpp"

#include <fcntl.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <optional>
#include <string>

#include "platform/linux/descriptor.hpp"

namespace gridsmith::platform {
namespace {

/// Reads the stat file in the folder of a process or of a thread. Its state is that of one thread.
std::optional<ProcessState> read_state(const std::string& folder) {
  char text[1024] = {};
  const Descriptor file(open((folder + "/stat").c_str(), O_RDONLY | O_CLOEXEC));
  if (!file || read(file.get(), text, sizeof text - 1) <= 0) return std::nullopt;
  // The name, in brackets, may hold anything. After it come the state and the numbers that proc(5) counts from 4.
  char* next = std::strrchr(text, ')');
  if (next == nullptr) return std::nullopt;
  const char state = next[2];
  next += 3;
  constexpr int kParent = 4, kFirstTime = 14, kLastTime = 17, kThreads = 20, kResidentPages = 24;
  ProcessState process{.id = std::atoi(text), .active = state == 'R' || state == 'D', .ended = state == 'Z'};
  for (int field = kParent; field <= kResidentPages; ++field) {
    const long long value = std::strtoll(next, &next, 10);
    if (field == kParent) process.parent = static_cast<pid_t>(value);
    if (field >= kFirstTime && field <= kLastTime)
      process.cpu_seconds += static_cast<double>(value) / static_cast<double>(sysconf(_SC_CLK_TCK));
    if (field == kThreads) process.threads = static_cast<std::size_t>(value);
    if (field == kResidentPages) process.resident_bytes = static_cast<std::uint64_t>(value * sysconf(_SC_PAGESIZE));
  }
  return process;
}

std::string folder_of(pid_t id) { return "/proc/" + std::to_string(id); }

/// The main thread may sleep, as Java's does, or even end, while another does the work.
void add_other_threads(ProcessState& process) {
  if (process.threads <= 1) return;
  process.ended = false;
  std::error_code gone;
  for (std::filesystem::directory_iterator task(folder_of(process.id) + "/task", gone), end;
       !gone && task != end && !process.active; task.increment(gone)) {
    const std::optional<ProcessState> thread = read_state(task->path());
    if (!thread) continue;
    process.active = thread->active;
    process.resident_bytes = std::max(process.resident_bytes, thread->resident_bytes);
  }
}

}  // namespace

std::uint64_t shared_out_bytes(const std::vector<ProcessState>& processes) {
  std::uint64_t bytes = 0;
  for (const ProcessState& process : processes) {
    const std::string path = folder_of(process.id) + "/smaps_rollup";
    std::ifstream rollup(path);
    for (std::string word; rollup >> word && word != "Pss:";) {
    }
    if (std::uint64_t kibibytes = 0; rollup >> kibibytes) {
      bytes += kibibytes * 1024;
    } else if (const std::optional<ProcessState> now = read_state(folder_of(process.id))) {
      // It has ended and holds nothing, or it hides its pages.
      bytes += now->resident_bytes;
    }
  }
  return bytes;
}

std::vector<ProcessState> Descendants::list() {
  if (!folder_) return {};
  std::map<pid_t, ino_t> strangers;
  std::vector<std::pair<ProcessState, ino_t>> unknown;
  rewinddir(folder_.get());
  while (const dirent* entry = readdir(folder_.get())) {
    const pid_t id = std::atoi(entry->d_name);
    if (id <= 0) continue;
    if (const auto known = strangers_.find(id); known != strangers_.end() && known->second == entry->d_ino) {
      strangers.insert(strangers_.extract(known));
    } else if (const std::optional<ProcessState> process = read_state(folder_of(id))) {
      unknown.emplace_back(*process, entry->d_ino);
    }
  }

  // A process whose parent has just gone is neither a stranger nor found, and is read again next time.
  const pid_t self = getpid();
  constexpr ino_t kNoInode = 1;  // What /proc lists when it could not make one.
  for (const auto& [process, inode] : unknown) {
    const bool foreign_parent =
        process.id == 1 || (process.parent == 0 && process.threads != 0) || strangers.contains(process.parent);
    if (foreign_parent && process.id != self && inode != kNoInode) strangers.emplace(process.id, inode);
  }
  strangers_ = std::move(strangers);

  std::vector<ProcessState> found;
  const auto add_children = [&](pid_t parent, int generation) {
    for (const auto& [process, inode] : unknown)
      if (process.parent == parent) found.emplace_back(process).generation = generation;
  };
  add_children(self, 1);
  for (std::size_t index = 0; index < found.size(); ++index) add_children(found[index].id, found[index].generation + 1);
  for (ProcessState& process : found) add_other_threads(process);
  return found;
}

}  // namespace gridsmith::platform
