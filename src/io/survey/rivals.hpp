#pragma once

#include <cstdint>
#include <optional>

#include "io/message.hpp"
#include "io/survey/readings.hpp"

namespace gridsmith::io {

/// A board as it has been read, to its last cell or to a fault.
struct BoardAsRead {
  const Layout& layout;
  const BoardRules& rules;
  const Form& form;
  bool is_lights = false;
  /// The rows that `--skip` would have to drop to reach the board.
  std::uint64_t rows_above = 0;
  Size size = {};
  /// How many runs of rows stand between empty lines, if they are equally long; otherwise 0.
  std::uint64_t equal_blocks = 0;
  bool has_packed_rows = false;
  /// The input has no other board.
  bool is_alone = false;
};

/// If a second reading fits the whole board as well, and is another problem: both readings, and the option for each.
[[nodiscard]] std::optional<Message> find_rival(const BoardAsRead& board);

/// The words of such an error. `how` gives the user that reading.
[[nodiscard]] Message reading(const std::string& what, const Message& how);
[[nodiscard]] Message two_readings(const Message& first, const Message& second);

/// The same, for a first column that counts the rows under a line of headings. That needs no size.
[[nodiscard]] Message labels_or_cells(std::uint64_t rows_with_headings);

/// For the end of an error: how to get another reading, if one might fit.
[[nodiscard]] Message advise_on_reading(const BoardAsRead& board);

}  // namespace gridsmith::io
