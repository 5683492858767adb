#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <string_view>
#include <utility>

#include "io/message.hpp"
#include "io/source.hpp"
#include "io/text.hpp"

namespace gridsmith::io {

/// From 1. A column counts characters, not bytes.
struct Position {
  std::uint64_t line = 1;
  std::uint64_t column = 1;
};

/// For what `Cursor::peek` returns.
[[nodiscard]] inline bool ends_line(Character next) {
  return next.bytes == 0 || next.code == '\n' || next.code == '\r';
}

/// A place in a source, with a bounded view of what comes next. It starts after any BOM, and refuses UTF-16.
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

  /// The next character, folded, with the bytes that it takes in the source: none at the end. Fails if it is not UTF-8.
  [[nodiscard]] Character peek() {
    constexpr std::size_t kLongestCharacter = 4;
    const std::string_view rest = ahead(kLongestCharacter);
    if (rest.empty()) return {0, 0};
    const auto byte = static_cast<unsigned char>(rest.front());
    return byte < 0x80 ? Character{byte, 1} : peek_wide();
  }

  /// Moves over bytes that `ahead` has shown.
  void skip(std::size_t bytes, std::size_t columns) {
    rest_.remove_prefix(bytes);
    position_.column += columns;
  }
  /// Moves over up to `count` characters of this line, not counting those of no width.
  void skip_characters(std::size_t count);
  /// Moves to the start of the next line.
  void skip_line();
  /// Moves over one LF, CRLF or CR, if that is what comes next.
  bool skip_line_break();
  /// Moves over bytes that hold `lines` line breaks and end with one.
  void skip_lines(std::size_t bytes, std::uint64_t lines) {
    rest_.remove_prefix(bytes);
    position_ = {position_.line + lines, 1};
  }

  /// `tick` is called for each MiB read, and may throw.
  void report_to(std::function<void()> tick) { tick_ = std::move(tick); }

  [[nodiscard]] Position position() const { return position_; }
  /// The number of bytes before the cursor.
  [[nodiscard]] std::uint64_t offset() const { return bytes_read_ - rest_.size(); }
  [[nodiscard]] const std::string& name() const { return source_.name(); }

  /// Throws InputError as "name:line:column: cause".
  [[noreturn]] void fail(Position position, const Message& cause) const;

 private:
  [[nodiscard]] Character peek_wide();
  void refill(std::size_t wanted);

  Source& source_;
  std::unique_ptr<char[]> buffer_ = std::make_unique_for_overwrite<char[]>(kMostAhead);
  std::string_view rest_;
  std::uint64_t bytes_read_ = 0;
  bool drained_ = false;
  Position position_;
  std::function<void()> tick_;
  std::size_t bytes_since_tick_ = 0;
};

}  // namespace gridsmith::io
