// What the tokenizer does at the brackets of a list.
#include "io/scan/tokenizer.hpp"

namespace gridsmith::io {
namespace {

// Boards, rows and cells.
constexpr std::size_t kDeepestList = 3;

std::string quote_bracket(char32_t bracket) { return quote(std::string(1, static_cast<char>(bracket))); }

}  // namespace

void Tokenizer::open_list(Character bracket, Gap& gap) {
  refuse_empty_cell(gap);
  if (list_.closers.size() == (list_.cell_depth == 0 ? kDeepestList : list_.cell_depth))
    cursor_.fail(cursor_.position(), "expected a cell, found " + quote_bracket(bracket.code));
  list_.closers += bracket.code == '[' ? ']' : bracket.code == '(' ? ')' : '}';
  list_.rows = 0;
  list_.just_opened = line_used_ = true;
  list_.after_item = false;
  gap = {};
  cursor_.skip(bracket.bytes, 1);
}

std::optional<Token> Tokenizer::close_list(Character bracket, Gap& gap) {
  refuse_empty_cell(gap);
  if (row_open_) return end_row({});
  pop_list(bracket);
  gap = {};
  const std::size_t depth = list_.closers.size();
  const bool closes_list_of_rows = depth + 2 == list_.cell_depth;
  const bool closes_whole_matrix = depth + 1 == list_.cell_depth && (list_.rows > 1 || board_ends_);
  if (!closes_list_of_rows && !closes_whole_matrix) return std::nullopt;
  return end_board_in_list();
}

void Tokenizer::pop_list(Character bracket) {
  if (list_.just_opened) cursor_.fail(cursor_.position(), "expected a cell, found an empty list");
  if (!list_.closers.ends_with(static_cast<char>(bracket.code)))
    cursor_.fail(cursor_.position(), "expected " +
                                         (is_inside_list() ? quote_bracket(list_.closers.back()) : "no more brackets") +
                                         ", found " + quote_bracket(bracket.code));
  cursor_.skip(bracket.bytes, 1);
  list_.closers.pop_back();
  list_.after_item = line_used_ = true;
  if (!is_inside_list() && syntax_.in_call) skip_rest_of_call();
}

// Leaves the cursor at the next board of an outer list, or else after that list.
Token Tokenizer::end_board_in_list() {
  const Position position = cursor_.position();
  board_ends_ = false;
  for (Character next = cursor_.peek(); next.bytes != 0; next = cursor_.peek()) {
    const Role role = role_of(next.code);
    if (role == Role::closer) {
      pop_list(next);
    } else if (role == Role::line_break && is_inside_list()) {
      cursor_.skip_line_break();
    } else if (role == Role::blank || role == Role::mark || role == Role::row_mark || role == Role::nothing) {
      cursor_.skip(next.bytes, 1);
    } else {
      break;
    }
  }
  return {Token::Kind::board_end, {}, position};
}

// Such as ", dtype=uint8)" or ", shape=(3, 3))".
void Tokenizer::skip_rest_of_call() {
  syntax_.in_call = false;
  bool named = false;
  for (std::size_t open = 1; open != 0;) {
    const Character next = cursor_.peek();
    const bool lower_case = next.code >= 'a' && next.code <= 'z';
    const Role role = role_of(next.code);
    named = named || lower_case;
    const bool may_be_cells = !named && (role == Role::text || role == Role::opener);
    if (next.bytes == 0 || next.code == '[' || may_be_cells)
      cursor_.fail(cursor_.position(), "expected \")\" after the list");
    if (next.code == '(') ++open;
    if (next.code == ')') --open;
    if (!cursor_.skip_line_break()) cursor_.skip(next.bytes, 1);
  }
}

void Tokenizer::check_depth(Position position) {
  if (list_.cell_depth == 0) list_.cell_depth = list_.closers.size();
  if (list_.closers.size() != list_.cell_depth)
    cursor_.fail(position, is_inside_list() ? "expected a row in brackets, found a cell outside them"
                                            : "expected the end of the file after the list, found more text");
  list_.just_opened = list_.after_item = false;
}

}  // namespace gridsmith::io
