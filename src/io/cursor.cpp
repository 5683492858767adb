#include "io/cursor.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>

#include "io/errors.hpp"

namespace gridsmith::io {

Cursor::Cursor(Source& source) : source_(source), rest_(buffer_.get(), 0) {
  constexpr std::string_view kBom = "\xEF\xBB\xBF";
  if (ahead(kBom.size()).starts_with(kBom)) skip(kBom.size(), 0);
}

bool Cursor::skip_line_break() {
  const std::string_view next = ahead(2);
  if (!next.starts_with('\n') && !next.starts_with('\r')) return false;
  skip_lines(next.starts_with("\r\n") ? 2 : 1, 1);
  return true;
}

void Cursor::fail(Position position, std::string_view cause) const {
  throw InputError(fmt::format("{}:{}:{}: {}", name(), position.line, position.column, cause));
}

void Cursor::refill(std::size_t wanted) {
  // Touching a fresh page costs more than a read call does, so most of the buffer is used only by very long tokens.
  constexpr std::size_t kUsualRead = 1 << 15;
  const std::size_t kept = rest_.size();
  std::memmove(buffer_.get(), rest_.data(), kept);
  const std::size_t asked = std::min(std::max(wanted, kUsualRead), kMostAhead - kept);
  const std::size_t got = source_.read({buffer_.get() + kept, asked});
  drained_ = got < asked;
  rest_ = {buffer_.get(), kept + got};
}

}  // namespace gridsmith::io
