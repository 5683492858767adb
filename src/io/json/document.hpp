#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "io/board_reader.hpp"
#include "io/errors.hpp"
#include "io/source.hpp"

namespace gridsmith::io {

/// A whole text in memory, whose faults are told by their offsets.
struct Document {
  static constexpr std::size_t kMostBytes = std::size_t{256} << 20;

  /// Safe to print.
  std::string name;
  std::string text;

  /// Throws InputError for UTF-16, and LimitError as soon as there are more than kMostBytes.
  [[nodiscard]] static Document read(const InputFile& file);

  [[nodiscard]] Place place_of(std::size_t offset) const;
  [[noreturn]] void fail(std::size_t offset, const Message& message) const;
  /// As `fail`, with "expected ..., found ..." for the character at `offset`.
  [[noreturn]] void expected(std::size_t offset, std::string_view what) const;

  /// Reads the digits at `offset`, and moves `offset` past them. Fails unless the rule holds.
  [[nodiscard]] std::uint64_t read_number(std::size_t& offset, const NumberRule& rule) const;
};

/// The first offset from `offset` on that is no white space, BOM or code fence.
[[nodiscard]] std::size_t skip_blanks(std::string_view text, std::size_t offset);

}  // namespace gridsmith::io
