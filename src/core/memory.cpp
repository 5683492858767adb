#include "core/memory.hpp"

#include <fmt/format.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <memory>

#include "gridsmith/error.hpp"

namespace gridsmith {

double usable_memory() {
  double bytes = static_cast<double>(sysconf(_SC_PHYS_PAGES)) * static_cast<double>(sysconf(_SC_PAGESIZE));
  for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
    rlimit limit{};
    if (getrlimit(resource, &limit) == 0) bytes = std::min(bytes, static_cast<double>(limit.rlim_cur));
  }
  // A container's limit, under either version of control groups.
  for (const char* path : {"/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes"})
    if (double share = 0; std::ifstream(path) >> share) bytes = std::min(bytes, share);
  return bytes;
}

void require_memory(double bytes, std::string_view job) {
  constexpr double kNotWorthAsking = 16 << 20;  // Asking takes as long as a contest-size solve.
  if (bytes <= kNotWorthAsking) return;
  const double usable = usable_memory();
  if (bytes > usable)
    throw LimitError(fmt::format("{} needs about {} of memory, and only {} is available", job, describe_bytes(bytes),
                                 describe_bytes(usable)));
}

void prefer_huge_pages(void* start, std::size_t bytes) noexcept {
  constexpr std::size_t kHugePageBytes = 2 << 20;
  if (std::align(kHugePageBytes, kHugePageBytes, start, bytes) != nullptr)
    madvise(start, bytes - bytes % kHugePageBytes, MADV_HUGEPAGE);
}

std::string describe_bytes(double bytes) {
  constexpr std::array kUnits = {"KiB", "MiB", "GiB", "TiB", "PiB", "EiB"};
  std::size_t unit = 0;
  for (bytes /= 1024; bytes >= 1024 && unit + 1 < kUnits.size(); bytes /= 1024) ++unit;
  return fmt::format("{:.1f} {}", bytes, kUnits[unit]);
}

}  // namespace gridsmith
