#include "io/scan/cursor.hpp"

#include <algorithm>
#include <cstring>
#include <limits>

#include "io/errors.hpp"
#include "io/text.hpp"

namespace gridsmith::io {

Cursor::Cursor(Source& source) : source_(source), rest_(buffer_.get(), 0) {
  if (ahead(kByteOrderMark.size()).starts_with(kByteOrderMark)) skip(kByteOrderMark.size(), 0);
  if (const std::string wide = contest::describe_wide_text(rest_.data(), rest_.size()); !wide.empty())
    fail(position_, "expected UTF-8 text, found " + wide);
}

bool Cursor::skip_line_break() {
  const std::string_view next = ahead(2);
  if (!next.starts_with('\n') && !next.starts_with('\r')) return false;
  skip_lines(next.starts_with("\r\n") ? 2 : 1, 1);
  return true;
}

Character Cursor::peek_wide() {
  const Character character = first_character(rest_);
  if (character.code == contest::kNotUtf8)
    fail(position_, "expected UTF-8 text, found the byte " + quote(rest_.substr(0, 1)) + "; save the file as UTF-8");
  return {fold(character.code), character.bytes};
}

void Cursor::skip_characters(std::size_t count) {
  for (Character next = peek(); count != 0 && !ends_line(next); next = peek()) {
    skip(next.bytes, 1);
    if (next.code != kNoCharacter) --count;
  }
}

void Cursor::skip_line() {
  skip_characters(std::numeric_limits<std::size_t>::max());
  skip_line_break();
}

void Cursor::fail(Position position, const Message& cause) const {
  throw InputError({name(), position.line, position.column}, cause);
}

void Cursor::refill(std::size_t wanted) {
  // Touching a fresh page costs more than a read call does, so most of the buffer is used only by very long tokens.
  constexpr std::size_t kUsualRead = 1 << 15;
  const std::size_t kept = rest_.size();
  std::memmove(buffer_.get(), rest_.data(), kept);
  const std::size_t asked = std::min(std::max(wanted, kUsualRead), kMostAhead - kept);
  const std::size_t got = source_.read({buffer_.get() + kept, asked});
  drained_ = got < asked;
  bytes_read_ += got;
  rest_ = {buffer_.get(), kept + got};

  constexpr std::size_t kBytesPerTick = 1 << 20;
  bytes_since_tick_ += got;
  if (bytes_since_tick_ < kBytesPerTick) return;
  bytes_since_tick_ = 0;
  if (tick_) tick_();
}

}  // namespace gridsmith::io
