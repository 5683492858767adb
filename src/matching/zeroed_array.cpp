#include "matching/zeroed_array.hpp"

#include <sys/mman.h>

#include <cstdlib>
#include <new>

#include "core/memory.hpp"

namespace gridsmith::matching {
namespace {

// calloc clears even large blocks by hand once the heap has had some back.
constexpr std::size_t kMappedFrom = std::size_t{256} << 10;
constexpr std::size_t kHugePagesFrom = std::size_t{8} << 20;

void* map_pages(std::size_t bytes) {
  void* start = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (start == MAP_FAILED) return nullptr;
  if (bytes >= kHugePagesFrom) prefer_huge_pages(start, bytes);
  return start;
}

}  // namespace

ZeroedBlock::ZeroedBlock(std::size_t bytes)
    : bytes_(bytes), start_(bytes >= kMappedFrom ? map_pages(bytes) : std::calloc(bytes, 1)) {
  if (start_ == nullptr) throw std::bad_alloc();
}

ZeroedBlock::~ZeroedBlock() {
  if (bytes_ >= kMappedFrom)
    munmap(start_, bytes_);
  else
    std::free(start_);
}

}  // namespace gridsmith::matching
