#include "io/scan/tokenizer.hpp"

#include <algorithm>
#include <utility>

#include "io/scan/number.hpp"
#include "io/text.hpp"

namespace gridsmith::io {
namespace {

// Longer than a packed row of the widest board in the widest characters, so no field this long is valid.
constexpr std::size_t kMostFieldBytes = 270'000;

bool is_mark(char byte) { return byte == ',' || byte == ';' || byte == '|'; }

}  // namespace

void Tokenizer::start(const Syntax& syntax) {
  const bool same_roles = roles_['\n'] == Role::line_break && syntax.kind == syntax_.kind &&
                          syntax.row_mark == syntax_.row_mark && syntax.symbols == syntax_.symbols;
  syntax_ = syntax;
  if (!same_roles) assign_roles();
  skipped_ = {};
  list_ = {};
  last_joint_ = {};
  line_begun_ = line_used_ = row_open_ = has_fields_ = board_ends_ = false;
}

void Tokenizer::assign_roles() {
  const auto assign = [&](std::string_view bytes, Role role) {
    for (const char byte : bytes) roles_[static_cast<unsigned char>(byte)] = role;
  };
  std::fill(roles_.begin(), roles_.begin() + 0x80, Role::text);
  std::fill(roles_.begin() + 0x80, roles_.end(), Role::wide);
  assign(" \t\v\f", Role::blank);
  assign("\r\n", Role::line_break);
  assign("\"", Role::quote);
  assign(syntax_.kind == Syntax::Kind::table ? "|" : ",;", Role::mark);
  if (syntax_.kind == Syntax::Kind::list) {
    assign("[({", Role::opener);
    assign("])}", Role::closer);
    assign(";", Role::row_mark);
    assign("'", Role::quote);
    assign("`", Role::blank);
  }
  if (syntax_.row_mark != '\0') assign({&syntax_.row_mark, 1}, Role::row_mark);
  assign(syntax_.symbols, Role::text);
}

Token Tokenizer::next() {
  if (row_open_ && syntax_.items_are_rows) return end_row({});
  if (board_ends_ && syntax_.items_are_rows) return end_board_in_list();
  for (Gap gap;;) {
    if (!line_begun_) begin_line(gap);
    const Character character = cursor_.peek();
    switch (character.bytes == 0 ? Role::line_break : role_of(character.code)) {
      case Role::blank:
      case Role::mark: take_separator(character, gap); break;
      case Role::nothing: cursor_.skip(character.bytes, 1); break;
      case Role::opener: open_list(character, gap); break;
      case Role::closer:
        if (const std::optional<Token> token = close_list(character, gap)) return *token;
        break;
      case Role::row_mark:
        if (const std::optional<Token> token = take_row_mark(character, gap)) return *token;
        break;
      case Role::line_break:
        if (const std::optional<Token> token = end_line(gap)) return *token;
        break;
      default: {
        const Position position = cursor_.position();
        if (const std::string_view text = read_field(); !text.empty()) {
          accept_field(text, position, gap);
          return {Token::Kind::field, text, position};
        }
        gap.empty_cell = gap.empty_cell.value_or(position);
      }
    }
  }
}

PlainRun Tokenizer::take_plain_run(PlainRule rule, std::uint64_t most, BitBuffer& parities) {
  const char separator = last_joint_.separator;
  rule.free_layout = syntax_.kind == Syntax::Kind::free;
  rule.separator = separator == '\0' ? ' ' : separator;
  if (most == 0 || (separator == '\0' && !rule.free_layout)) return {};
  const std::string_view text = cursor_.ahead(kPlainBlockBytes);
  PlainRun run = read_plain_run(text, rule, most, parities, isa_);
  run.text = text.data();
  if (run.numbers == 0) return run;

  std::size_t digits = 0;
  while (is_digit(text[run.bytes - 1 - digits])) ++digits;
  last_joint_ = {separator, text[run.bytes - 1 - digits] == ',', digits == 3};
  if (run.line_breaks != 0) cursor_.skip_lines(run.last_line_start, run.line_breaks);
  cursor_.skip(run.bytes - run.last_line_start, run.bytes - run.last_line_start);
  return run;
}

void Tokenizer::take_separator(Character separator, Gap& gap) {
  const auto byte = static_cast<char>(separator.code);
  if (byte != ' ') {
    const bool tab_splits = !is_mark(gap.separator) && syntax_.kind == Syntax::Kind::rows;
    const bool splits_cells = is_mark(byte) || (byte == '\t' && tab_splits);
    const bool repeats = is_mark(byte) ? is_mark(gap.separator) : gap.separator == '\t';
    if (splits_cells && (repeats || !(row_open_ || list_.after_item)))
      gap.empty_cell = gap.empty_cell.value_or(cursor_.position());
    if (splits_cells || (byte == '\t' && gap.separator == ' ')) gap.separator = byte;
  }
  ++gap.width;
  cursor_.skip(separator.bytes, 1);
}

std::string_view Tokenizer::read_field() {
  const std::string_view rest = cursor_.ahead(0);
  for (std::size_t bytes = 0; bytes < rest.size(); ++bytes) {
    const Role role = roles_[static_cast<unsigned char>(rest[bytes])];
    if (role == Role::text) continue;
    if (role == Role::wide || role == Role::quote) break;
    cursor_.skip(bytes, bytes);
    return rest.substr(0, bytes);
  }
  return read_unusual_field();
}

// For a field that has quotes or characters beyond ASCII, or that runs past the cursor's view.
std::string_view Tokenizer::read_unusual_field() {
  const Position start = cursor_.position();
  const auto is_plain = [&](char byte) { return roles_[static_cast<unsigned char>(byte)] == Role::text; };
  folded_field_.clear();
  char32_t open_quote = 0;
  for (Character character = cursor_.peek(); !ends_line(character); character = cursor_.peek()) {
    if (folded_field_.size() >= kMostFieldBytes)
      cursor_.fail(start, "expected a number, found " + quote(folded_field_));
    const std::string_view rest = cursor_.ahead(0);
    if (const auto plain = static_cast<std::size_t>(std::ranges::find_if_not(rest, is_plain) - rest.begin())) {
      folded_field_ += rest.substr(0, plain);
      cursor_.skip(plain, plain);
      continue;
    }
    const Role role = role_of(character.code);
    if (role == Role::quote) {
      open_quote = folded_field_.empty() ? character.code : character.code == open_quote ? 0 : open_quote;
    } else if (role != Role::text && role != Role::nothing && open_quote == 0) {
      break;
    }
    if (character.code < 0x80) {
      folded_field_ += static_cast<char>(character.code);
    } else if (role != Role::nothing) {
      folded_field_ += rest.substr(0, character.bytes);
    }
    cursor_.skip(character.bytes, 1);
  }
  const std::string_view text = folded_field_;
  const bool quoted =
      text.size() >= 2 && text.front() == text.back() && roles_[static_cast<unsigned char>(text[0])] == Role::quote;
  return quoted ? trimmed(text.substr(1, text.size() - 2)) : text;
}

void Tokenizer::accept_field(std::string_view text, Position position, const Gap& gap) {
  if (gap.empty_cell) refuse_empty_cell(gap);
  if (syntax_.kind == Syntax::Kind::list) check_depth(position);
  const Joint joint{row_open_ ? gap.separator : '\0', gap.separator == ',' && gap.width == 1, text.size() == 3};
  if (joint.separator != last_joint_.separator && syntax_.kind != Syntax::Kind::free) check_joint(joint, position);
  last_joint_ = joint;
  line_used_ = row_open_ = has_fields_ = true;
}

// With no header to count against, "1,500;2,250" or "1,5;2,5" would silently become four cells.
void Tokenizer::check_joint(const Joint& joint, Position position) const {
  const auto may_be_inside_number = [](const Joint& inner, const Joint& outer) {
    return (inner.three_digits && (inner.bare_comma || inner.separator == ' ')) ||
           (inner.bare_comma && outer.separator == ';');
  };
  if (joint.separator == '\0' || last_joint_.separator == '\0') return;
  if (may_be_inside_number(joint, last_joint_) || may_be_inside_number(last_joint_, joint))
    cursor_.fail(position,
                 "expected one kind of separator in a row, found two, so one may be a thousands or decimal mark; "
                 "write plain whole numbers");
}

void Tokenizer::refuse_empty_cell(const Gap& gap) const {
  if (gap.empty_cell) cursor_.fail(*gap.empty_cell, "expected a number, found an empty cell");
}

}  // namespace gridsmith::io
