// Finds the real cause of a fault, and the option that would read the input.
#include <fmt/format.h>

#include <algorithm>

#include "io/parse/board_parser.hpp"
#include "io/scan/number.hpp"
#include "io/survey/words.hpp"
#include "io/text.hpp"

namespace gridsmith::io {

void BoardParser::fail(const Token& found, const std::string& expected, const Message& advice) {
  const std::string end = found.kind == Token::Kind::end ? "the end of the file" : "the end of the row";
  const std::string cause =
      "expected " + expected + ", found " + (found.kind == Token::Kind::field ? quote(found.text) : end);
  if (may_be_thousands(found.text))
    cursor_.fail(found.position, cause + "; its point may mark thousands, so write whole numbers in plain digits");
  if (is_decimal(found.text) && !parse_whole(found.text))
    cursor_.fail(found.position, cause + "; write whole numbers in plain digits");
  cursor_.fail(found.position, cause + advice);
}

void BoardParser::fail_cell(const Token& found, Cell cell) {
  // After a short row, the next board's header is taken for cells.
  if (layout().many && form_.has_header()) refuse_odd_line(false);
  const std::string expected = fmt::format("{} for row {}, column {}", cell_words_, cell.row + 1, cell.column + 1);
  // Looking ahead for advice moves the cursor's buffer under the token.
  const std::string text(found.text);
  const bool header_is_clear = form_.has_header() && form_.outline.header_lines(rules_) != 0 && !text.empty();
  Message advice = header_is_clear ? Message{} : advise_on_reading(as_read());
  if (advice.empty() && splitter_.is_lights() && !text.empty()) advice = advise_on_light(text);
  fail({found.kind, text, found.position}, expected, advice);
}

void BoardParser::fail_more(const Token& found, const std::string& after) {
  Message help = advise_on_reading(as_read());
  if (help.empty() && splitter_.is_lights() && !layout().many)
    help = advice("; for several boards, use " + option("many"));
  fail(found, fmt::format("the end of the {} after {}", layout().many ? "line" : "file", after), help);
}

// `token` ends the row, or else is its first field too many.
void BoardParser::fail_ragged(Token token, std::uint64_t columns) {
  const bool is_long = columns > size_.columns;
  const auto count_rest_of_row = [&] {
    std::uint64_t cells = 0;
    for (Token next = tokenizer_.next(); next.kind == Token::Kind::field; next = tokenizer_.next())
      cells += std::max<std::size_t>(1, splitter_.cells_in(next.text));
    return cells;
  };
  if (size_.rows == 1) {
    const std::uint64_t second = columns + (is_long ? count_rest_of_row() : 0);
    if (second != 0 && count_rest_of_row() == second)
      fail_width(first_row_end_, 1, second, fmt::format("as in rows 2 and 3, found {}", size_.columns));
  }
  fail_width(token.position, size_.rows + 1, size_.columns,
             "as in row 1, found " + (is_long ? "more" : std::to_string(columns)));
}

void BoardParser::fail_width(Position position, std::uint64_t row, std::uint64_t width, const std::string& rest) const {
  Message help = advise_on_reading(as_read());
  const bool may_be_many = splitter_.is_lights() && !layout().many;
  if (!form_.has_header() && form_.outline.starts_with_count())
    help = "; delete this line" + (may_be_many ? advice(", or use " + option("many") + " if it counts boards") : "");
  if (may_be_many && blocks_.count != 0 && blocks_.rows_before == size_.rows)
    help = advice("; if another board starts here, use " + option("many"));
  cursor_.fail(position, fmt::format("expected {} in row {}, {}", count_of(width, "cell"), row, rest) + help);
}

void BoardParser::refuse_odd_line(bool cells_add_up) const {
  if (!lines_.are_rows || lines_.odd_lines == 0) return;
  const std::uint64_t whole_rows = lines_.whole_rows(size_.columns);
  // With the right number of cells, a row may be wrapped over two lines, and the stated format allows any breaks.
  const bool has_line_for_each_row = whole_rows + lines_.odd_lines == size_.rows;
  if (cells_add_up && (!has_line_for_each_row || layout().format == Format::contest)) return;
  if (!has_line_for_each_row && whole_rows < lines_.odd_lines) return;
  const std::string found = lines_.odd_width < size_.columns ? std::to_string(lines_.odd_width) : "more";
  fail_width(lines_.odd_end, lines_.odd_row, size_.columns, "as the header says, found " + found);
}

Message BoardParser::advise_on_light(std::string_view field) {
  constexpr std::size_t kBytesSeen = 1 << 10;
  if (splitter_.cells_in(field) > 1)
    return form_.has_header() ? "; a row without separators must have all " + count_of(size_.columns, "cell") : "";
  const std::string_view ahead = cursor_.ahead(kBytesSeen).substr(0, kBytesSeen);
  std::string text = std::string(field) + "\n" + normalised(ahead.substr(0, ahead.find_last_of("\r\n") + 1));
  if (form_.syntax.kind == Syntax::Kind::list || form_.syntax.kind == Syntax::Kind::table)
    std::erase_if(text, [](char byte) { return contains("[](){}'|", byte); });

  if (contest::name_if_invisible(first_character(field).code) != nullptr || is_missing_value(field)) return {};
  if (!std::ranges::all_of(field, is_digit) || !splitter_.is_cell("0")) return advise_on_characters(text);
  // The contests have two states, so there one other digit is most likely a slip.
  if (form_.has_header() && text.find_first_of("23456789", 1) == std::string::npos) return {};
  return advice("; for more states, use " + option("states", "K"));
}

}  // namespace gridsmith::io
