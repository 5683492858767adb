#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string>
#include <string_view>

#include "io/errors.hpp"
#include "io/source.hpp"
#include "io/text.hpp"

namespace gridsmith::kit {

/// The file, or its first `most_bytes`. Throws InputError.
[[nodiscard]] inline std::string read_start(const io::InputFile& file, std::size_t most_bytes) {
  io::Source source(file);
  std::string bytes;
  std::array<char, 1 << 14> piece;
  while (const std::size_t count =
             source.read(std::span(piece).first(std::min(piece.size(), most_bytes - bytes.size()))))
    bytes.append(piece.data(), count);
  return bytes;
}

/// The whole of a file in UTF-8, which a message calls `what`. Throws InputError.
[[nodiscard]] inline std::string read_text(const io::InputFile& file, std::string_view what,
                                           std::size_t most_mebibytes) {
  const io::Place place{io::printable(file.path)};
  std::string text = read_start(file, (most_mebibytes << 20) + 1);
  if (text.size() > most_mebibytes << 20)
    throw io::InputError(place, fmt::format("{} may take {} MiB at most", what, most_mebibytes));
  if (const std::string wide = contest::describe_wide_text(text.data(), text.size()); !wide.empty())
    throw io::InputError(place, "expected UTF-8, found " + wide);
  return text;
}

}  // namespace gridsmith::kit
