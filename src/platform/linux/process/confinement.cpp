#include "platform/linux/process/confinement.hpp"

#include <grp.h>
#include <sched.h>
#include <sys/msg.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/sem.h>
#include <sys/shm.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <sys/wait.h>

#include <algorithm>

#include "platform/linux/descriptor.hpp"

namespace gridsmith::platform {
namespace {

std::uint64_t bytes_in_temporary_folders() {
  std::uint64_t bytes = 0;
  for (const char* folder : kTemporaryFolders) {
    struct statvfs usage {};
    statvfs(folder, &usage);
    bytes += (usage.f_blocks - usage.f_bfree) * usage.f_frsize + (usage.f_files - usage.f_ffree) * kLeastEntryBytes;
  }
  return bytes;
}

bool has_system_v_objects() {
  shm_info memory{};
  msginfo queues{};
  seminfo semaphores{};
  shmctl(0, SHM_INFO, reinterpret_cast<shmid_ds*>(&memory));
  msgctl(0, MSG_INFO, reinterpret_cast<msqid_ds*>(&queues));
  semctl(0, 0, SEM_INFO, &semaphores);
  return memory.used_ids != 0 || queues.msgpool != 0 || semaphores.semusz != 0;
}

void become_nobody() {
  for (const char* folder : kTemporaryFolders) checked(chmod(folder, 01777));
  checked(setgroups(0, nullptr));
  checked(setresgid(kNobody, kNobody, kNobody));
  checked(setresuid(kNobody, kNobody, kNobody));
}

/// Sampling alone could lose the race with a program that only forks. Before 5.14, Linux counts all the user's threads
/// against the cap, so it is set only if this process and one child fit under a cap of two.
void cap_threads(rlim_t most_threads) {
  rlimit earlier{};
  getrlimit(RLIMIT_NPROC, &earlier);
  const rlimit trial{2, earlier.rlim_max};
  setrlimit(RLIMIT_NPROC, &trial);
  const pid_t child = fork();
  if (child == 0) _exit(0);
  if (child > 0) waitpid(child, nullptr, 0);
  const rlim_t most = std::min(most_threads, earlier.rlim_max);
  const rlimit cap{most, most};
  setrlimit(RLIMIT_NPROC, child > 0 ? &cap : &earlier);
}

}  // namespace

Confinement::Confinement(bool leaves_root, std::size_t most_threads) : bytes_at_start_(bytes_in_temporary_folders()) {
  if (leaves_root) become_nobody();
  // Threads are counted by user namespace, and without one every sandbox of root's would share a count.
  if (!leaves_root || unshare(CLONE_NEWUSER) == 0) cap_threads(most_threads);
  // No program may trace this process, or reach its files or its executable, which solves every puzzle, through /proc.
  checked(prctl(PR_SET_DUMPABLE, 0));
}

std::uint64_t Confinement::temporary_bytes() const {
  return std::max(bytes_in_temporary_folders(), bytes_at_start_) - bytes_at_start_;
}

bool Confinement::has_leftovers() const { return temporary_bytes() != 0 || has_system_v_objects(); }

}  // namespace gridsmith::platform
