#pragma once

#include <cstddef>
#include <new>
#include <string>
#include <string_view>
#include <vector>

namespace gridsmith {

/// The least of the machine's memory, its container's share and the process's own limits, in bytes.
[[nodiscard]] double usable_memory();

/// Throws LimitError, with the estimate, if `job` (such as "this elimination") needs more than `usable_memory`.
/// Bytes are a double so that an estimate cannot overflow.
void require_memory(double bytes, std::string_view job);

/// Such as "1.5 GiB".
[[nodiscard]] std::string describe_bytes(double bytes);

/// Asks for huge pages under a block not yet touched. A walk down a column of a large grid otherwise meets a new page
/// every row or two, and soon overruns the TLB. A refusal costs only speed.
void prefer_huge_pages(void* start, std::size_t bytes) noexcept;

inline constexpr std::size_t kCacheLineBytes = 64;

template <typename Value>
struct CacheLineAllocator {
  using value_type = Value;

  CacheLineAllocator() = default;
  template <typename Other>
  explicit CacheLineAllocator(const CacheLineAllocator<Other>& /*other*/) noexcept {}

  [[nodiscard]] Value* allocate(std::size_t count) {
    return static_cast<Value*>(::operator new (count * sizeof(Value), std::align_val_t{kCacheLineBytes}));
  }
  void deallocate(Value* values, std::size_t /*count*/) noexcept {
    ::operator delete (values, std::align_val_t{kCacheLineBytes});
  }

  friend bool operator==(const CacheLineAllocator&, const CacheLineAllocator&) = default;
};

/// A vector that starts on a cache line, and so on a boundary of every vector width.
template <typename Value>
using AlignedVector = std::vector<Value, CacheLineAllocator<Value>>;

}  // namespace gridsmith
