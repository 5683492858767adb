#pragma once

#include <cstddef>
#include <type_traits>

namespace gridsmith::matching {

/// Bytes that start as 0. A large block takes its pages only when they are first used. Throws std::bad_alloc.
class ZeroedBlock {
 public:
  explicit ZeroedBlock(std::size_t bytes);
  ~ZeroedBlock();
  ZeroedBlock(const ZeroedBlock&) = delete;
  ZeroedBlock& operator=(const ZeroedBlock&) = delete;

  [[nodiscard]] void* start() const { return start_; }

 private:
  std::size_t bytes_;
  void* start_;
};

/// An array that may be sized for the worst case, since the part that is never used costs nothing.
template <typename Value>
class ZeroedArray {
  static_assert(std::is_trivially_copyable_v<Value>);

 public:
  explicit ZeroedArray(std::size_t count) : block_(count * sizeof(Value)) {}

  [[nodiscard]] Value& operator[](std::size_t index) { return static_cast<Value*>(block_.start())[index]; }
  [[nodiscard]] const Value& operator[](std::size_t index) const { return static_cast<Value*>(block_.start())[index]; }

 private:
  ZeroedBlock block_;
};

}  // namespace gridsmith::matching
