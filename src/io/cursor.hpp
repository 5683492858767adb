#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string_view>

#include "io/source.hpp"

namespace gridsmith::io {

/// From 1. A column counts characters, not bytes.
struct Position {
  std::uint64_t line = 1;
  std::uint64_t column = 1;
};

/// A place in a source, with a bounded view of what comes next. It starts after any BOM.
class Cursor {
 public:
  static constexpr std::size_t kMostAhead = 1 << 17;

  explicit Cursor(Source& source);

  /// The bytes from here on: at least `wanted`, up to kMostAhead, unless the input ends first.
  /// The view lasts until the next call.
  [[nodiscard]] std::string_view ahead(std::size_t wanted) {
    if (rest_.size() < wanted && !drained_) refill(wanted);
    return rest_;
  }

  /// Moves over bytes that `ahead` has shown.
  void skip(std::size_t bytes, std::size_t columns) {
    rest_.remove_prefix(bytes);
    position_.column += columns;
  }
  /// Moves over one LF, CRLF or CR, if that is what comes next.
  bool skip_line_break();
  /// Moves over bytes that hold `lines` line breaks and end with one.
  void skip_lines(std::size_t bytes, std::uint64_t lines) {
    rest_.remove_prefix(bytes);
    position_ = {position_.line + lines, 1};
  }

  [[nodiscard]] Position position() const { return position_; }
  [[nodiscard]] const std::string& name() const { return source_.name(); }

  /// Throws InputError as "name:line:column: cause".
  [[noreturn]] void fail(Position position, std::string_view cause) const;

 private:
  void refill(std::size_t wanted);

  Source& source_;
  std::unique_ptr<char[]> buffer_ = std::make_unique_for_overwrite<char[]>(kMostAhead);
  std::string_view rest_;
  bool drained_ = false;
  Position position_;
};

}  // namespace gridsmith::io
