#include "io/tokenizer.hpp"

#include <algorithm>

#include "io/plain_run.hpp"
#include "io/text.hpp"

namespace gridsmith::io {
namespace {

constexpr std::size_t kCharacterBytes = 4;
constexpr std::size_t kTitleBytesSeen = 1 << 14;
// Longer than a packed row of the widest board, so no field this long is valid.
constexpr std::size_t kMostFieldBytes = 100'000;
static_assert(kMostFieldBytes + kCharacterBytes <= Cursor::kMostAhead);

bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }
bool is_line_break(char byte) { return byte == '\n' || byte == '\r'; }
bool is_mark(char byte) { return byte == ',' || byte == ';'; }

std::string_view unquoted(std::string_view field) {
  if (field.size() < 2 || field.front() != '"' || field.back() != '"') return field;
  field = field.substr(1, field.size() - 2);
  field.remove_prefix(std::min(field.size(), field.find_first_not_of(' ')));
  return field.substr(0, field.find_last_not_of(' ') + 1);
}

/// Such as #N/A, #DIV/0! and #NAME?.
bool is_spreadsheet_error(std::string_view cell) {
  return cell == "#N/A" || (cell.find(' ') == std::string_view::npos && (cell.ends_with('!') || cell.ends_with('?')));
}

std::uint64_t count_row_like_cells(std::string_view line) {
  const std::string_view first = line.substr(0, line.find_first_of(",;\t"));
  const std::string_view tail = line.substr(first.size());
  if (first.starts_with('#') && !is_spreadsheet_error(first)) return 0;
  if (tail.find_first_not_of("0123456789,;\t \"") != std::string_view::npos) return 0;
  std::uint64_t numbers = 0;
  for (std::size_t index = 1; index < tail.size(); ++index)
    if (is_digit(tail[index]) && !is_digit(tail[index - 1])) ++numbers;
  return numbers == 0 ? 0 : 1 + numbers;
}

}  // namespace

Tokenizer::Tokenizer(Source& source, Layout layout, Isa isa) : cursor_(source), layout_(layout), isa_(isa) {}

Token Tokenizer::next() {
  for (Gap gap;;) {
    const Position position = cursor_.position();
    const std::string_view rest = cursor_.ahead(kCharacterBytes);
    if (rest.empty() || is_line_break(rest.front())) {
      const bool closes_row = row_open_ && layout_ == Layout::rows;
      row_open_ = false;
      if (closes_row) return {Token::Kind::row_end, {}, position};
      if (!cursor_.skip_line_break()) return {Token::Kind::end, {}, position};
      gap = {};
    } else if (skip_separator(gap)) {
      ++gap.width;
    } else if (!seen_field_ && starts_title()) {
      skip_title();
    } else if (const std::string_view text = read_field(); text.empty()) {
      gap.empty_cell = gap.empty_cell.value_or(position);
    } else {
      if (gap.empty_cell) cursor_.fail(*gap.empty_cell, "expected a number, found an empty cell");
      join({row_open_ ? gap.separator : '\0', gap.separator == ',' && gap.width == 1, text.size() == 3}, position);
      seen_field_ = row_open_ = true;
      return {Token::Kind::field, text, position};
    }
  }
}

std::uint64_t Tokenizer::take_plain_run(bool only_bits, std::uint64_t most, BitBuffer& parities) {
  const bool free_layout = layout_ == Layout::free;
  const char separator = last_joint_.separator;
  if (separator == '\0' && !free_layout) return 0;
  const std::string_view text = cursor_.ahead(kPlainBlockBytes);
  const PlainRun run =
      read_plain_run(text, {only_bits, separator == '\0' ? ' ' : separator, free_layout}, most, parities, isa_);
  if (run.numbers == 0) return 0;

  std::size_t digits = 0;
  while (is_digit(text[run.bytes - 1 - digits])) ++digits;
  last_joint_ = {separator, text[run.bytes - 1 - digits] == ',', digits == 3};
  if (run.line_breaks != 0) cursor_.skip_lines(run.last_line_start, run.line_breaks);
  cursor_.skip(run.bytes - run.last_line_start, run.bytes - run.last_line_start);
  return run.numbers;
}

bool Tokenizer::starts_title() {
  std::string_view rest = cursor_.ahead(1 + kCharacterBytes);
  if (rest.size() > 1 && rest.front() == '"') rest.remove_prefix(1);
  return rest.front() == '#' || first_character(rest).kind == Character::Kind::letter;
}

void Tokenizer::skip_title() {
  std::string_view line = cursor_.ahead(kTitleBytesSeen).substr(0, kTitleBytesSeen);
  line = line.substr(0, line.find_first_of("\r\n"));
  // Skipped as a title, a bitmap's first line would leave its width and height to be read as N and D.
  if (line == "P1" || line == "P4")
    cursor_.fail(cursor_.position(), "expected numbers, found a PBM bitmap; flip reads those with --format pbm");
  titles_ = {titles_.lines + 1, quote(line), cursor_.position(), count_row_like_cells(line)};

  for (auto rest = cursor_.ahead(kCharacterBytes); !rest.empty() && !is_line_break(rest.front());
       rest = cursor_.ahead(kCharacterBytes))
    cursor_.skip(character_at(rest, 0).bytes, 1);
}

bool Tokenizer::skip_separator(Gap& gap) {
  const std::string_view rest = cursor_.ahead(kCharacterBytes);
  const char byte = rest.front();
  if (is_digit(byte)) return false;
  const bool splits_cells = is_mark(byte) || (byte == '\t' && !is_mark(gap.separator) && layout_ == Layout::rows);
  const bool repeats = is_mark(byte) ? is_mark(gap.separator) : gap.separator == '\t';
  if (splits_cells && (!row_open_ || repeats)) gap.empty_cell = gap.empty_cell.value_or(cursor_.position());
  if (splits_cells || (byte == '\t' && gap.separator == ' ')) gap.separator = byte;

  const std::size_t bytes = is_mark(byte) ? 1 : blank_bytes(rest, 0);
  if (bytes != 0) cursor_.skip(bytes, 1);
  return bytes != 0;
}

std::string_view Tokenizer::read_field() {
  std::string_view rest;
  std::size_t bytes = 0;
  std::size_t columns = 0;
  for (bool in_quotes = false;; ++columns) {
    rest = cursor_.ahead(bytes + kCharacterBytes);
    if (bytes == rest.size()) break;
    if (bytes >= kMostFieldBytes) cursor_.fail(cursor_.position(), "expected a number, found " + quote(rest));
    const char byte = rest[bytes];
    if (is_digit(byte)) {
      ++bytes;
      continue;
    }
    if (is_line_break(byte) || (!in_quotes && (is_mark(byte) || blank_bytes(rest.substr(bytes), columns) != 0))) break;
    if (byte == '"') in_quotes = bytes == 0;
    bytes += character_at(rest.substr(bytes), columns).bytes;
  }
  cursor_.skip(bytes, columns);
  return unquoted(rest.substr(0, bytes));
}

Character Tokenizer::character_at(std::string_view text, std::size_t offset) const {
  const Character character = first_character(text);
  if (character.kind == Character::Kind::invalid)
    cursor_.fail({cursor_.position().line, cursor_.position().column + offset},
                 "expected UTF-8 text, found the byte " + quote(text.substr(0, 1)) + "; save the file as UTF-8");
  return character;
}

std::size_t Tokenizer::blank_bytes(std::string_view text, std::size_t offset) const {
  const char byte = text.front();
  if (byte == ' ' || byte == '\t' || byte == '\v' || byte == '\f') return 1;
  const Character character = character_at(text, offset);
  return character.kind == Character::Kind::space ? character.bytes : 0;
}

// With no header to count against, "1,500;2,250" or "1,5;2,5" would silently become four cells.
void Tokenizer::join(const Joint& joint, Position position) {
  const auto may_be_inside_number = [](const Joint& inner, const Joint& outer) {
    return (inner.three_digits && (inner.bare_comma || inner.separator == ' ')) ||
           (inner.bare_comma && outer.separator == ';');
  };
  const bool changes = joint.separator != last_joint_.separator && joint.separator != '\0' &&
                       last_joint_.separator != '\0' && layout_ == Layout::rows;
  if (changes && (may_be_inside_number(joint, last_joint_) || may_be_inside_number(last_joint_, joint)))
    cursor_.fail(position,
                 "expected one kind of separator in a row, found two, so one may be a thousands or decimal mark; "
                 "write plain whole numbers");
  last_joint_ = joint;
}

}  // namespace gridsmith::io
