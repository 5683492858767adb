#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "gridsmith/grid.hpp"

namespace gridsmith::io {

/// Gathers small writes into large ones. Call `flush` at the end: the destructor drops what is left.
class Output {
 public:
  using Sink = std::function<void(std::string_view)>;
  static constexpr std::size_t kCapacity = 1 << 16;

  explicit Output(Sink sink) : sink_(std::move(sink)) {}

  void write(std::string_view text);
  /// The numbers with `separator` between them.
  void write_numbers(std::initializer_list<std::uint64_t> numbers, char separator);
  /// The numbers with spaces between them, and a newline.
  void write_line(std::initializer_list<std::uint64_t> numbers);

  /// Room for `bytes`, at most kCapacity, to be written in place and kept with `advance_to`.
  [[nodiscard]] char* reserve(std::size_t bytes) {
    if (kCapacity - used_ < bytes) flush();
    return buffer_.get() + used_;
  }
  void advance_to(const char* end) { used_ = static_cast<std::size_t>(end - buffer_.get()); }

  void flush();

 private:
  Sink sink_;
  std::unique_ptr<char[]> buffer_ = std::make_unique_for_overwrite<char[]>(kCapacity);
  std::size_t used_ = 0;
};

/// Everything that `produce` writes.
[[nodiscard]] std::string written_by(const std::function<void(Output&)>& produce);

/// The number of set cells, then one "ROW COLUMN" a line, counted from `origin`.
void write_cell_list(Output& output, const BitGrid& cells, std::size_t origin);

}  // namespace gridsmith::io
