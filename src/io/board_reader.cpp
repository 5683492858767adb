#include "io/board_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "io/text.hpp"

namespace gridsmith::io {
namespace {

std::string describe_cell(const NumberRule& rule, Cell cell) {
  return fmt::format("{} for row {}, column {}", rule.describe(), cell.row + 1, cell.column + 1);
}

std::string describe_bound(std::uint64_t bound) {
  const std::string digits = std::to_string(bound);
  const bool long_power_of_ten =
      digits.size() > 6 && digits[0] == '1' && digits.find_first_not_of('0', 1) > digits.size();
  return long_power_of_ten ? fmt::format("10^{}", digits.size() - 1) : digits;
}

BitGrid cut_into_rows(std::vector<Word> stream, Size size) {
  stream.push_back(0);
  BitGrid grid(size);
  for (std::size_t row = 0; row < size.rows; ++row)
    for (std::size_t column = 0; column < size.columns; column += kWordBits) {
      const std::size_t index = (row * size.columns + column) / kWordBits;
      const std::size_t shift = (row * size.columns + column) % kWordBits;
      const Word bits = stream[index] >> shift | stream[index + 1] << 1 << (kWordBits - 1 - shift);
      grid.row(row)[column / kWordBits] = bits & low_bits(size.columns - column);
    }
  return grid;
}

}  // namespace

std::string NumberRule::describe() const {
  if (highest == std::numeric_limits<std::uint64_t>::max()) return fmt::format("{} ({} or more)", what, lowest);
  if (lowest == highest) return fmt::format("{} ({})", what, lowest);
  return fmt::format("{} ({} {} {})", what, lowest, highest == lowest + 1 ? "or" : "to", describe_bound(highest));
}

std::optional<std::uint64_t> NumberRule::parse(std::string_view text) const {
  const std::optional<std::uint64_t> value = parse_number(text);
  return value && *value >= lowest && *value <= highest ? value : std::nullopt;
}

BoardReader::BoardReader(Source& source, Format format, BoardLimits limits, NoteSink note, Isa isa)
    : tokenizer_(source, format == Format::contest ? Tokenizer::Layout::free : Tokenizer::Layout::rows, isa),
      format_(format),
      limits_(limits),
      note_(std::move(note)) {}

std::uint64_t BoardReader::read_header(const NumberRule& rule) {
  const Token token = tokenizer_.next();
  const std::optional<std::uint64_t> value = rule.parse(token.text);
  if (!value) fail(token, rule.describe());
  last_header_ = token.position;
  return *value;
}

void BoardReader::expect(Size size) {
  check_limits(size, last_header_);
  size_ = size;
}

void BoardReader::read_end(std::string_view after) {
  if (const Token token = tokenizer_.next(); token.kind != Token::Kind::end)
    fail(token, fmt::format("the end of the file after {}", after));
  note_titles();
}

Size BoardReader::read_numbers(const NumberRule& rule, const std::function<void(std::uint64_t)>& take) {
  return read_cells(rule, [&](const Token& field, Cell cell, std::uint64_t /*most*/) {
    take(parse_cell(rule, field, cell));
    return 1;
  });
}

Size BoardReader::read_parities(const NumberRule& rule, const std::function<void(std::span<const Word>)>& take) {
  const bool only_bits = rule.highest == 1;
  BitBuffer bits;
  const Size size = read_cells(rule, [&](const Token& field, Cell cell, std::uint64_t most) {
    if (!bits.full_words().empty()) take(bits.full_words());
    bits.drop_full_words();
    if (only_bits && field.text.size() > 1) return take_packed_row(rule, field, cell, bits);
    bits.append(parse_cell(rule, field, cell) % 2, 1);
    return 1 + tokenizer_.take_plain_run(only_bits, most, bits);
  });
  bits.close();
  take(bits.full_words());
  return size;
}

BitGrid BoardReader::read_parity_grid(const NumberRule& rule) {
  std::vector<Word> stream;
  const Size size = read_parities(
      rule, [&](std::span<const Word> words) { stream.insert(stream.end(), words.begin(), words.end()); });
  return cut_into_rows(std::move(stream), size);
}

Size BoardReader::read_cells(const NumberRule& rule, const TakeCells& take) {
  has_header() ? read_counted_cells(rule, take) : read_rows(rule, take);
  return size_;
}

void BoardReader::note_titles() const {
  const Titles& titles = tokenizer_.titles();
  if (titles.lines != 0 && note_)
    note_(fmt::format("{}: skipped {}, {}{}", tokenizer_.cursor().name(), count_of(titles.lines, "title line"),
                      titles.lines > 1 ? "the last " : "", titles.last));
}

void BoardReader::read_counted_cells(const NumberRule& rule, const TakeCells& take) {
  const std::uint64_t cells = size_.area();
  for (std::uint64_t index = 0; index < cells;) {
    const Token token = tokenizer_.next();
    const Cell cell{index / size_.columns, index % size_.columns};
    if (token.kind != Token::Kind::field) fail(token, describe_cell(rule, cell));
    index += take(token, cell, cells - index - 1);
  }
  read_end(fmt::format("the {}x{} board", size_.rows, size_.columns));
}

void BoardReader::read_rows(const NumberRule& rule, const TakeCells& take) {
  Token token = tokenizer_.next();
  if (token.kind == Token::Kind::end) fail(token, describe_cell(rule, {}));
  for (; token.kind != Token::Kind::end; token = tokenizer_.next(), ++size_.rows) {
    const bool first = size_.rows == 0;
    const std::uint64_t widest = first ? limits_.side : size_.columns;
    const auto fail_ragged = [&](Position position, std::string_view found) {
      tokenizer_.cursor().fail(
          position,
          fmt::format("expected {} in row {}, as in row 1, found {}{}", count_of(widest, "cell"), size_.rows + 1, found,
                      widest == 2 && size_.rows == 1 ? "; if row 1 is a header, use --format contest" : ""));
    };
    std::uint64_t columns = 0;
    for (packed_row_ = false; token.kind == Token::Kind::field; token = tokenizer_.next()) {
      if (packed_row_) fail(token, "the end of a row that is written without separators");
      columns += take(token, {size_.rows, columns}, widest - std::min(widest, columns + 1));
      if (!first && columns > widest) fail_ragged(token.position, "more");
      check_limits({size_.rows + 1, columns}, token.position);
    }
    if (!first && columns < widest) fail_ragged(token.position, std::to_string(columns));
    size_.columns = columns;
  }
  if (const Titles& titles = tokenizer_.titles(); titles.row_like_cells == size_.columns)
    tokenizer_.cursor().fail(titles.position,
                             "expected a title or a row of numbers, found " + titles.last +
                                 ", which may be either; mend its first cell, or start it with \"# \"");
  note_titles();
}

std::uint64_t BoardReader::take_packed_row(const NumberRule& rule, const Token& field, Cell cell, BitBuffer& bits) {
  const bool reformatted_bit = field.text.find_first_of(".eE") == 1;
  if (has_header() || cell.column != 0 || reformatted_bit) fail(field, describe_cell(rule, cell));
  for (std::size_t column = 0; column < field.text.size(); ++column) {
    const char digit = field.text[column];
    if (digit != '0' && digit != '1')
      fail({field.kind, field.text.substr(column), {field.position.line, field.position.column + column}},
           describe_cell(rule, {cell.row, column}));
    bits.append(static_cast<Word>(digit - '0'), 1);
  }
  packed_row_ = true;
  return field.text.size();
}

std::uint64_t BoardReader::parse_cell(const NumberRule& rule, const Token& field, Cell cell) const {
  const std::optional<std::uint64_t> value = rule.parse(field.text);
  if (!value) fail(field, describe_cell(rule, cell));
  return *value;
}

void BoardReader::check_limits(Size size, Position position) const {
  const bool side_too_long = std::max(size.rows, size.columns) > limits_.side;
  if (!side_too_long && static_cast<__uint128_t>(size.rows) * size.columns <= limits_.cells) return;
  tokenizer_.cursor().fail(
      position, fmt::format("expected a board within the limit of {} cells{}, found {}x{}{}",
                            describe_bound(side_too_long ? limits_.side : limits_.cells),
                            side_too_long ? " a side" : "", size.rows, size.columns, has_header() ? "" : " or more"));
}

void BoardReader::fail(const Token& found, std::string_view expected) const {
  const std::string text = found.kind == Token::Kind::field ? quote(found.text) : "the end of the file";
  const bool reformatted = parse_number(found.text.substr(0, 1)) && found.text.find_first_of(".eE") < found.text.size();
  tokenizer_.cursor().fail(found.position, fmt::format("expected {}, found {}{}", expected, text,
                                                       reformatted ? "; write whole numbers in plain digits" : ""));
}

}  // namespace gridsmith::io
