// What the tokenizer does at the two ends of a line.
#include <utility>

#include "io/scan/number.hpp"
#include "io/scan/tokenizer.hpp"

namespace gridsmith::io {

void Tokenizer::begin_line(Gap& gap) {
  line_begun_ = true;
  if (syntax_.labels == 0 && is_digit(cursor_.peek().code)) return;
  if (skip_fence_or_rule()) return;
  if (syntax_.kind == Syntax::Kind::table) {
    for (Character next = cursor_.peek(); is_blank(next.code) || next.code == kNoCharacter; next = cursor_.peek())
      cursor_.skip(next.bytes, 1);
    if (const Character next = cursor_.peek(); next.code == '|') cursor_.skip(next.bytes, 1);
  }
  for (std::size_t label = 0; label < syntax_.labels && !ends_line(cursor_.peek()); ++label) skip_label(gap);
}

bool Tokenizer::skip_fence_or_rule() {
  constexpr std::size_t kBytesSeen = 256;
  const std::string_view rest = cursor_.ahead(kBytesSeen).substr(0, kBytesSeen);
  const std::string_view start = trimmed(rest);
  const bool may_be_rule = syntax_.kind == Syntax::Kind::table;
  if (!may_be_rule && !start.starts_with(syntax_.fence) && !start.starts_with("\xE2") && !start.starts_with("\xEF"))
    return false;

  const std::string line = normalised(rest.substr(0, std::min(rest.find('\n'), rest.find('\r'))));
  if (is_fence(line, syntax_.fence)) {
    skipped_.closing_fence = true;
  } else if (may_be_rule && is_table_rule(line) && has_fields_) {
    const bool long_dashes = line.find("--") != std::string::npos || line.find("==") != std::string::npos;
    if (!std::exchange(syntax_.rule_under_first_row, false) && !long_dashes) return false;
    line_used_ = true;
  } else {
    return false;
  }
  cursor_.skip_characters(std::string::npos);
  return true;
}

void Tokenizer::skip_label(Gap& gap) {
  const auto mark = static_cast<char32_t>(syntax_.label_mark);
  bool in_quotes = false;
  bool has_text = false;
  for (Character next = cursor_.peek(); !ends_line(next); next = cursor_.peek()) {
    cursor_.skip(next.bytes, 1);
    if (!in_quotes && (mark != 0 ? next.code == mark : has_text && is_blank(next.code))) break;
    if (next.code == '"') in_quotes = !in_quotes;
    has_text = has_text || !(is_blank(next.code) || next.code == kNoCharacter);
  }
  // A row with no label is a row all the same, unless the rest of it is empty too.
  if (has_text) line_used_ = row_open_ = true;
  if (mark != 0) gap = {syntax_.label_mark, 1};
  last_joint_ = {};
}

std::optional<Token> Tokenizer::end_line(Gap& gap) {
  const Position position = cursor_.position();
  const bool at_end = cursor_.ahead(1).empty();
  const bool free_layout = syntax_.kind == Syntax::Kind::free;
  // NumPy wraps a long row inside its brackets.
  const bool row_goes_on = list_.closers.size() > (syntax_.is_flat ? 0 : 1);
  if (row_open_ && !free_layout && !row_goes_on) return end_row(gap);
  if (at_end && is_inside_list())
    cursor_.fail(position, "expected " + quote({&list_.closers.back(), 1}) + ", found the end of the file");
  const bool used = std::exchange(line_used_, false);
  if (used && (syntax_.row_mark != '\0' || (board_ends_ && !is_inside_list())))
    return Token{Token::Kind::board_end, {}, position};
  if (!used && gap.empty_cell && !skipped_.empty_row) skipped_.empty_row = gap.empty_cell;
  if (!cursor_.skip_line_break()) return Token{Token::Kind::end, {}, position};

  line_begun_ = false;
  if (is_inside_list()) return std::nullopt;
  row_open_ = false;
  gap = {};
  if (used || free_layout) return std::nullopt;
  return Token{Token::Kind::empty_line, {}, position};
}

Token Tokenizer::end_row(const Gap& gap) {
  const bool sole_cell = last_joint_.separator == '\0';
  const bool ends_in_separator = gap.separator != ' ' && (sole_cell || gap.separator == last_joint_.separator);
  if (gap.empty_cell || (ends_in_separator && syntax_.kind == Syntax::Kind::rows)) ++skipped_.open_ended_rows;
  row_open_ = false;
  ++list_.rows;
  list_.after_item = is_inside_list();
  return {Token::Kind::row_end, {}, cursor_.position()};
}

std::optional<Token> Tokenizer::take_row_mark(Character mark, const Gap& gap) {
  if (!row_open_ && syntax_.kind != Syntax::Kind::list)
    cursor_.fail(cursor_.position(), "expected a row, found an empty one");
  refuse_empty_cell(gap);
  const std::optional<Token> token = row_open_ ? std::optional(end_row({})) : std::nullopt;
  cursor_.skip(mark.bytes, 1);
  return token;
}

bool Tokenizer::finishes_line() {
  for (Character next = cursor_.peek(); !ends_line(next); next = cursor_.peek()) {
    if (const Role role = role_of(next.code); role == Role::text || role == Role::quote) return false;
    cursor_.skip(next.bytes, 1);
  }
  return true;
}

}  // namespace gridsmith::io
