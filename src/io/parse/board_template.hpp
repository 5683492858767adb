#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/scan/cursor.hpp"

namespace gridsmith::io {

/// The text of one of many boards, from the end of the board before it, with its cells left open. A program that
/// writes a million boards writes them all alike, so comparing bytes is all that it takes to read them.
class BoardTemplate {
 public:
  /// Nothing unless the text is only punctuation, the `header_digits`, and then one digit for each cell.
  [[nodiscard]] static std::optional<BoardTemplate> of(std::string_view text, std::size_t header_digits,
                                                       std::size_t cells, unsigned states);

  /// Appends the cells of the boards at the cursor that fit, moves over them, and returns their number. The last that
  /// fits is left, since only what follows a board shows where it ends.
  std::uint64_t read(Cursor& cursor, std::vector<std::uint8_t>& cells) const;

  friend bool operator==(const BoardTemplate&, const BoardTemplate&) = default;

 private:
  [[nodiscard]] bool fits(const char* board) const;

  /// With "0" for each cell.
  std::string blank_;
  /// How far each byte may be above that of `blank_`.
  std::vector<std::uint8_t> slack_;
  std::vector<std::uint32_t> cell_offsets_;
  std::uint64_t lines_ = 0;
};

}  // namespace gridsmith::io
