// Texts that have two likely readings. Each function says whether its second reading fits.
#include "io/survey/rivals.hpp"

#include <fmt/format.h>

#include <cmath>

namespace gridsmith::io {
namespace {

using Rival = std::optional<Message>;

Message skip_option(std::uint64_t rows, std::uint64_t columns) {
  return option("skip", fmt::format("{},{}", rows, columns));
}

std::string sides(std::uint64_t rows, std::uint64_t columns) { return fmt::format("{}x{}", rows, columns); }

/// The reading that was taken, for a board with no header.
Message as_cells(const BoardAsRead& board) {
  return reading("a " + sides(board.size.rows, board.size.columns) + " grid", skip_option(board.rows_above, 0));
}

Message grid_or_contest(const BoardAsRead& board, Size grid, std::uint64_t rows, std::uint64_t columns) {
  return two_readings(
      reading("a bare " + sides(grid.rows, grid.columns) + " grid",
              option("format", "grid") + " or " + skip_option(board.rows_above, 0)),
      reading("a contest header and a " + sides(rows, columns) + " board", option("format", "contest")));
}

bool may_have_header(const BoardAsRead& board) {
  const Layout& layout = board.layout;
  return !board.form.has_header() && !layout.states_grid() && !layout.all_are_cells && !layout.size;
}

/// 3,2 above three rows of two, in a sheet.
Rival first_row_is_header(const BoardAsRead& board) {
  const Outline& outline = board.form.outline;
  if (!may_have_header(board) || board.layout.rule_is_not_contest || !outline.has_contest_header(board.rules))
    return {};
  const std::size_t rows = board.size.rows - outline.header_lines(board.rules);
  if (outline.numbers[0] != rows) return {};
  return grid_or_contest(board, board.size, rows, board.size.columns);
}

/// 3 2 above three rows of two lights, with four states.
Rival first_row_is_size(const BoardAsRead& board) {
  const auto [rows, columns] = board.form.outline.numbers;
  if (!may_have_header(board) || !board.is_lights || board.has_packed_rows || rows == columns) return {};
  if (columns != 2 || board.size.columns != 2 || rows + 1 != board.size.rows || rows == 0) return {};
  return two_readings(as_cells(board), reading("a size above a " + sides(rows, columns) + " grid",
                                               skip_option(board.rows_above + 1, 0)));
}

/// 1,0,1 as lights.
Rival grid_is_contest_input(const BoardAsRead& board) {
  if (!may_have_header(board) || board.layout.format != Format::unstated || board.layout.rule_is_not_contest) return {};
  const std::uint64_t side = board.form.outline.numbers[0];
  if (board.has_packed_rows || side == 0 || board.size.area() != 2 + side * side) return {};
  return grid_or_contest(board, board.size, side, side);
}

/// 1 4 2 above 0 2 7, as numbers.
Rival contest_input_is_grid(const BoardAsRead& board) {
  const Outline& outline = board.form.outline;
  if (board.is_lights || board.layout.format != Format::unstated || !board.form.has_header()) return {};
  if (!outline.is_rectangle() || outline.has_contest_header(board.rules)) return {};
  // The puzzles' own samples also come on one line.
  const bool on_one_line = outline.lines.size() == 1;
  if (!board.form.has_commas && (on_one_line || board.layout.lacks_parameters)) return {};
  const std::size_t numbers = board.rules.header_numbers + board.size.area();
  const std::size_t width = on_one_line ? numbers : outline.lines.front().cells;
  if (numbers % width != 0) return {};
  return grid_or_contest(board, {numbers / width, width}, board.size.rows, board.size.columns);
}

/// 4 4 above four rows of four, under the name Lights Out.
Rival distance_is_size(const BoardAsRead& board) {
  const auto [side, distance] = board.form.outline.numbers;
  if (board.form.start != Form::Start::contest_header || board.layout.format == Format::contest) return {};
  if (!board.layout.distance_is_usual || side != distance || side == 1) return {};
  if (board.form.outline.header_lines(board.rules) != 1) return {};
  return two_readings(
      reading("the size " + sides(side, side) + " of a Lights Out board", option("distance", "1")),
      reading(fmt::format("a contest header with D = {}", side), option("distance", std::to_string(side))));
}

/// 0,1,2 above other rows, as pandas writes a table whose columns have no names.
Rival first_row_is_headings(const BoardAsRead& board) {
  const Layout& layout = board.layout;
  if (!board.form.numbers_columns || board.form.has_header() || board.size.rows < 2) return {};
  if (layout.all_are_cells || layout.many || layout.size) return {};
  // A quarter of all rows of two lights are 0,1.
  if (board.is_lights && board.size.columns == 2 && layout.states_grid()) return {};
  return two_readings(as_cells(board),
                      reading("headings above a " + sides(board.size.rows - 1, board.size.columns) + " grid",
                              skip_option(board.rows_above + 1, 0)));
}

/// 538 above 601, as numbers.
Rival digits_are_cells(const BoardAsRead& board) {
  if (board.is_lights || board.form.has_header() || board.layout.all_are_cells) return {};
  const std::size_t digits = board.form.outline.digits_per_line(0);
  if (board.size.rows < 2 || digits < 2) return {};
  return two_readings(as_cells(board), "a " + sides(board.size.rows, digits) + " grid (put spaces between the digits)");
}

/// 25 lights with no separators, as games store a level; or nothing but such lines, where many boards are expected.
Rival row_is_square_board(const BoardAsRead& board) {
  const Layout& layout = board.layout;
  if (!board.has_packed_rows || board.form.has_header() || layout.states_grid() || layout.size || layout.names_game)
    return {};
  const auto [rows, columns] = board.size;
  if (rows != 1 && !(layout.many && board.is_alone && rows != columns)) return {};
  const auto side = static_cast<std::size_t>(std::sqrt(static_cast<double>(columns)));
  if (side < 3 || side * side != columns) return {};
  return two_readings(reading("a " + sides(side, side) + " board on each line", option("size", std::to_string(side))),
                      reading("a " + sides(rows, columns) + " board", option("size", sides(rows, columns))));
}

/// Equal blocks of rows between empty lines.
Rival blocks_are_boards(const BoardAsRead& board) {
  const std::uint64_t blocks = board.equal_blocks;
  if (blocks < 2 || board.size.rows == blocks || board.layout.skip || board.layout.size) return {};
  const std::string boards = fmt::format("{} boards of {} rows", blocks, board.size.rows / blocks);
  return two_readings(reading(boards, board.is_lights ? option("many") : "give each its own file"), as_cells(board));
}

constexpr Rival (*kRivals[])(const BoardAsRead&) = {blocks_are_boards,     first_row_is_header,   first_row_is_size,
                                                    grid_is_contest_input, contest_input_is_grid, distance_is_size,
                                                    first_row_is_headings, digits_are_cells,      row_is_square_board};

}  // namespace

std::optional<Message> find_rival(const BoardAsRead& board) {
  for (const auto rival : kRivals)
    if (Rival message = rival(board)) return message;
  return std::nullopt;
}

Message reading(const std::string& what, const Message& how) { return what + advice(" (" + how + ")"); }

Message two_readings(const Message& first, const Message& second) {
  return "this can be read in two ways: as " + first + ", or as " + second;
}

Message labels_or_cells(std::uint64_t rows_with_headings) {
  return "the first column counts the rows, so " + two_readings(reading("labels", skip_option(rows_with_headings, 1)),
                                                                reading("cells", skip_option(rows_with_headings, 0)));
}

Message advise_on_reading(const BoardAsRead& board) {
  const Outline& outline = board.form.outline;
  const std::size_t header = outline.header_lines(board.rules);
  if (!board.form.has_header()) {
    if (board.size.rows > header || board.layout.format != Format::grid || header == 0) return {};
    return advice("; if row 1 is a header, use " + option("format", "contest"));
  }
  if (board.rules.header_numbers == 0) return {};
  if (outline.starts_with_count())
    return fmt::format("; the first line looks like a count or a size, but a header has {} numbers",
                       board.rules.header_numbers) +
           advice(": complete it, or drop it with " + skip_option(board.rows_above + 1, 0));
  if (!board.is_lights && header != 0 && board.size.columns > 1 &&
      outline.digits_per_line(header) == board.size.columns)
    return "; if each digit is a cell, put spaces between them";
  if (!outline.is_rectangle() || (outline.lines.size() == 1 && header != 0)) return {};
  return advice("; if the lines are bare rows, use " + option("format", "grid"));
}

}  // namespace gridsmith::io
