#include "io/parse/board_parser.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "io/scan/number.hpp"
#include "io/survey/words.hpp"
#include "io/text.hpp"

namespace gridsmith::io {

BoardParser::BoardParser(Cursor& cursor, const Alphabet* alphabet, const Layout& layout, const BoardRules& rules,
                         Listener listener, Isa isa)
    : cursor_(cursor),
      rules_(rules),
      splitter_(alphabet, rules.has_gaps),
      survey_(cursor, layout, rules_, splitter_),
      tokenizer_(cursor, isa),
      note_sink_(std::move(listener.note)) {
  if (!listener.progress) return;
  cursor.report_to([this, progress = std::move(listener.progress)] {
    const double cells = static_cast<double>(size_.rows) * static_cast<double>(size_.columns);
    progress("reading", form_.has_header() && cells != 0 ? static_cast<double>(cells_read_) / cells : 0);
  });
}

bool BoardParser::begin_board() {
  if (boards_ != 0 && !layout().many) return false;
  const Size last_size = std::exchange(size_, {});
  blocks_ = {};
  if (!tokenizer_.is_inside_list()) {
    const std::uint64_t next_line = cursor_.position().line + 1;
    std::optional<Form> form = survey_.find_board();
    // A name right under a board may be that board's last row, spoiled.
    if (const auto& doubts = survey_.preamble().rows_in_doubt; !doubts.empty() && doubts[0].position.line == next_line)
      survey_.refuse_titles_as_rows(last_size.columns);
    if (boards_ != 0 && !form) {
      finish_input();
      return false;
    }
    if (form_.has_header() && !form->has_header() && cursor_.position().line == next_line)
      cursor_.fail(cursor_.position(),
                   "expected an empty line or a header after a board with a header, found another row");
    const bool expects_grid = layout().format == Format::grid || layout().skip;
    form_ = std::move(form).value_or(Form{expects_grid ? Form::Start::cells : Form::Start::contest_header});
    tokenizer_.start(form_.syntax);
  }
  start_ = cursor_.position();
  if (!form_.has_header() && !layout().skip && form_.outline.starts_with_count())
    fail_width(start_, 1, form_.outline.lines[1].cells, "as in row 2, found what looks like a count or a size");
  ++boards_;
  return true;
}

void BoardParser::finish_input() {
  if (const auto& count = survey_.count(); count && count->boards != boards_)
    cursor_.fail(count->position,
                 fmt::format("expected {}, as this line says, found {}; an empty line goes between boards",
                             count_of(count->boards, "board"), boards_));
  if (const std::string titles = survey_.describe_titles(); !titles.empty())
    notes_.emplace(Note::titles, at({cursor_.name()}) + titles);
  for (const auto& [kind, text] : notes_)
    if (note_sink_) note_sink_(text);
}

void BoardParser::note(Note kind, Position position, std::string_view text) {
  if (!notes_.contains(kind)) notes_.emplace(kind, at({cursor_.name(), position.line}) + text);
}

std::uint64_t BoardParser::read_header(const NumberRule& rule) {
  const Token token = tokenizer_.next();
  const std::optional<std::uint64_t> value = parse_spelled(token);
  if (!value || !rule.holds(*value)) fail(token, rule.describe(), advise_on_reading(as_read()));
  last_header_ = token.position;
  return *value;
}

void BoardParser::expect(Size size) {
  check_limits(size.rows, size.columns, last_header_);
  size_ = size;
}

void BoardParser::read_end(std::string_view after) {
  if (const Token token = next_filled(); token.kind != Token::Kind::end) fail_more(token, std::string(after));
  finish_input();
}

BoardAsRead BoardParser::as_read() const {
  return {layout(),
          rules_,
          form_,
          splitter_.is_lights(),
          survey_.preamble().rows,
          size_,
          blocks_.equal ? blocks_.count : 0,
          packed_row_};
}

Size BoardParser::read_cells(std::string_view cell_words, const TakeCells& take) {
  cell_words_ = cell_words;
  form_.has_header() ? read_counted_cells(take) : read_rows(take);
  BoardAsRead board = as_read();
  board.is_alone = boards_ == 1 && consists_of(cursor_.ahead(1), " \r\n");
  if (const std::optional<Message> readings = find_rival(board)) cursor_.fail(start_, *readings);
  if (!layout().many) finish_input();
  return size_;
}

std::optional<std::uint64_t> BoardParser::parse_spelled(const Token& field) {
  const std::optional<WholeNumber> number = parse_whole(field.text);
  if (!number) return std::nullopt;
  if (number->may_be_rounded)
    fail(field, "an exact number", ", which may have lost its last digits to rounding; write it in plain digits");
  if (number->is_abridged && !notes_.contains(Note::abridged))
    note(Note::abridged, field.position, fmt::format("read {} as {}", quote(field.text), number->value));
  return number->value;
}

std::uint64_t BoardParser::parse_cell(const NumberRule& rule, const Token& field, Cell cell) {
  std::optional<std::uint64_t> value = parse_number(field.text);
  if (value && field.text.size() > 1 && field.text.front() == '0')
    fail(field, "a number with no leading zero",
         fmt::format("; write {} for one cell, or put spaces between the digits for {}", *value, field.text.size()));
  if (!value && splitter_.is_gap(field.text)) return kGap;
  if (!value && rules_.has_gaps && form_.syntax.kind == Syntax::Kind::list && is_null(field.text)) return kGap;
  if (!value) value = parse_spelled(field);
  if (!value || !rule.holds(*value)) fail_cell(field, cell);
  return *value;
}

PlainRun BoardParser::take_plain_run(PlainRule rule, std::uint64_t most, BitBuffer& parities) {
  rule.row_width = lines_.are_rows ? size_.columns : 0;
  rule.numbers_before = cells_read_ + 1 - lines_.cells_above;
  const PlainRun run = tokenizer_.take_plain_run(rule, most, parities);
  lines_.cells_above += run.numbers_above;
  return run;
}

void BoardParser::expect_packed_row(const Token& field, Cell cell) {
  if (cell.column != 0 || (form_.has_header() && count_characters(field.text) != size_.columns)) fail_cell(field, cell);
  packed_row_ = true;
}

void BoardParser::read_counted_cells(const TakeCells& take) {
  const std::uint64_t cells = std::uint64_t{size_.rows} * size_.columns;
  Position last_end = last_header_;
  Token token = tokenizer_.next();
  lines_ = {.are_rows = token.position.line != last_end.line};
  Cell cell;
  for (cells_read_ = 0; cells_read_ < cells;) {
    if (token.kind != Token::Kind::field) {
      lines_.close(cells_read_, size_.columns, last_end);
      refuse_odd_line(false);
      fail_cell(token, cell);
    }
    if (token.position.line != last_end.line) lines_.close(cells_read_, size_.columns, last_end);
    const std::uint64_t taken = take(token, cell, cells - cells_read_ - 1);
    cells_read_ += taken;
    last_end = cursor_.position();
    if (taken < size_.columns - cell.column) {
      cell.column += static_cast<std::size_t>(taken);
    } else {
      cell = {static_cast<std::size_t>(cells_read_ / size_.columns),
              static_cast<std::size_t>(cells_read_ % size_.columns)};
    }
    token = cells_read_ == cells && layout().many && tokenizer_.finishes_line() ? Token{} : tokenizer_.next();
  }
  const bool ends = token.kind == Token::Kind::end;
  lines_.close(cells + (!ends && token.position.line == last_end.line ? 1 : 0), size_.columns, last_end);
  refuse_odd_line(ends);
  if (!ends) fail_more(token, fmt::format("the {}x{} board", size_.rows, size_.columns));
}

void BoardParser::read_rows(const TakeCells& take) {
  lines_ = {};
  // The survey has dropped whatever stands on lines of its own.
  const Size skip = form_.rows_are_lines() ? Size{} : layout().skip.value_or(Size{});
  std::uint64_t rows_above = survey_.preamble().rows;
  for (Token token = tokenizer_.next();; token = tokenizer_.next()) {
    if (token.kind == Token::Kind::field || token.kind == Token::Kind::row_end) {
      if (tokenizer_.skipped().closing_fence) fail(token, "the end of the file after the code fence", {});
      if (rows_above++ < skip.rows) {
        token = skip_cells(token, SIZE_MAX);
      } else {
        read_row(skip_cells(token, skip.columns), take);
      }
      continue;
    }
    blocks_.close(size_.rows);
    if (token.kind == Token::Kind::empty_line && (!layout().many || size_.rows == 0)) continue;
    if (size_.rows == 0) fail_cell(token, {});
    if (token.kind == Token::Kind::board_end && !layout().many) token = next_filled();
    if (token.kind != Token::Kind::end && !layout().many) fail_more(token, "the board");
    break;
  }

  const Skipped& skipped = tokenizer_.skipped();
  if (form_.syntax.labels != 0 && !layout().skip)
    note(Note::labels, start_, "skipped the headings above this line, and the first column as labels");
  const std::optional<Position> empty_row =
      survey_.preamble().empty_row ? survey_.preamble().empty_row : skipped.empty_row;
  if (empty_row && !layout().many) note(Note::empty_row, *empty_row, "skipped an empty row");
  if (skipped.open_ended_rows == size_.rows && form_.rows_are_lines())
    note(Note::empty_column, start_, "skipped an empty last column");
}

void BoardParser::read_row(Token token, const TakeCells& take) {
  const bool first = size_.rows == 0;
  const std::uint64_t widest = first ? rules_.most_side : size_.columns;
  const Position start = token.position;
  std::uint64_t columns = 0;
  for (packed_row_ = false; token.kind == Token::Kind::field; token = tokenizer_.next()) {
    if (packed_row_) fail(token, "the end of a row that is written without separators", {});
    columns += take(token, {size_.rows, static_cast<std::size_t>(columns)}, widest - std::min(widest, columns + 1));
    if (columns > widest) first ? check_limits(1, columns, token.position) : fail_ragged(token, columns);
  }
  if (first && columns == 0) fail_cell(token, {});
  if (!first && columns < widest) fail_ragged(token, columns);
  check_limits(std::uint64_t{size_.rows} + 1, columns, start);
  size_ = {size_.rows + 1, static_cast<std::size_t>(columns)};
  if (first) first_row_end_ = token.position;
  if (first) survey_.refuse_titles_as_rows(size_.columns);
  if (!layout().many) return;

  // Among many boards, a size or a name above each does the work of an empty line.
  const bool is_full = layout().size && size_.area() == layout().size->area() && (first || form_.rows_are_lines());
  const bool is_named = survey_.preamble().titles != 0 && form_.rows_are_lines() && form_.syntax.labels == 0;
  if (is_full || (is_named && form_.syntax.kind == Syntax::Kind::rows && survey_.title_follows()))
    tokenizer_.end_board();
}

Token BoardParser::skip_cells(Token token, std::size_t count) {
  for (; count != 0 && token.kind == Token::Kind::field; --count) token = tokenizer_.next();
  return token;
}

Token BoardParser::next_filled() {
  Token token = tokenizer_.next();
  while (token.kind == Token::Kind::empty_line) token = tokenizer_.next();
  return token;
}

void BoardParser::check_limits(std::uint64_t rows, std::uint64_t columns, Position position) {
  const bool side_too_long = std::max(rows, columns) > rules_.most_side;
  std::uint64_t cells = 0;
  if (!side_too_long && !__builtin_mul_overflow(rows, columns, &cells) && cells <= rules_.most_cells) return;
  cursor_.fail(position, fmt::format("expected a board within the limit of {} cells{}, found {}x{}",
                                     describe_bound(side_too_long ? rules_.most_side : rules_.most_cells),
                                     side_too_long ? " a side" : "", rows, columns) +
                             (form_.has_header() ? advise_on_reading(as_read()) : " or more"));
}

void BoardParser::Blocks::close(std::uint64_t rows_so_far) {
  if (rows_so_far == rows_before) return;
  equal = equal && (rows_so_far - rows_before) * count == rows_before;
  rows_before = rows_so_far;
  ++count;
}

void BoardParser::RowLines::close(std::uint64_t cells_so_far, std::uint64_t width, Position end) {
  const std::uint64_t cells = cells_so_far - std::exchange(cells_above, cells_so_far);
  if (!are_rows || cells == 0 || cells == width) return;
  odd_cells += cells;
  are_rows = ++odd_lines <= whole_rows(width) + 2;
  if (odd_lines > 1) return;
  odd_end = end;
  odd_row = whole_rows(width) + 1;
  odd_width = cells;
}

}  // namespace gridsmith::io
