#pragma once

#include <cstddef>
#include <thread>

/// Every call to the operating system. The headers of this folder include no system header, and the build chooses
/// between linux/, wasm/ and plain/, which is standard C++. Failures are std::system_error.
namespace gridsmith::platform {

/// The cores that this process may run on; at least 1.
[[nodiscard]] unsigned usable_cores();

/// A new thread may be queued behind its creator, and stay on that core for longer than a short job lasts.
void move_off_this_core(std::thread& thread);

/// The least of every known bound on this process's memory, in bytes; infinity if none is known.
[[nodiscard]] double memory_limit();

/// Advice for a block not yet touched. A refusal costs only speed.
void prefer_huge_pages(void* start, std::size_t bytes) noexcept;

/// Bytes that are 0 and, where the system can, take no memory until they are used. Null if there is no room.
[[nodiscard]] void* allocate_zeroed_pages(std::size_t bytes) noexcept;
void free_zeroed_pages(void* start, std::size_t bytes) noexcept;

}  // namespace gridsmith::platform
