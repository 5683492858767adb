#include "io/survey/survey.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "io/scan/number.hpp"
#include "io/survey/rivals.hpp"
#include "io/survey/titles.hpp"
#include "io/survey/words.hpp"

namespace gridsmith::io {
namespace {

// So that a flood of titles takes no memory. Those nearest the board are kept.
constexpr std::size_t kMostDoubts = 64;
constexpr std::size_t kMostBlockBytes = 1 << 10;

/// A sheet may have put it in quotes.
bool is_title_line(std::string_view line) {
  line = trimmed(line);
  return line.substr(line.starts_with('"') ? 1 : 0).starts_with("# gridsmith solve ");
}

/// Moves to the end of a line of any length, and counts its fields.
std::size_t skip_fields(Cursor& cursor) {
  std::size_t fields = 0;
  bool in_field = false;
  for (Character next = cursor.peek(); !ends_line(next); next = cursor.peek()) {
    const bool separates = is_blank(next.code) || next.code == ',' || next.code == ';';
    if (!std::exchange(in_field, !separates) && !separates) ++fields;
    cursor.skip(next.bytes, 1);
  }
  return fields;
}

}  // namespace

Survey::Survey(Cursor& cursor, const Layout& layout, const BoardRules& rules, const Splitter& splitter)
    : cursor_(cursor),
      layout_(layout),
      rules_(rules),
      splitter_(splitter),
      fence_(contains(splitter.symbols(), '`') ? '\0' : '`'),
      may_have_count_(layout.many) {
  if (layout.skip || layout.is_target) layout_.all_are_cells = true;
}

std::optional<View> Survey::look() {
  folded_.clear();
  const Lines from_here(cursor_, folded_);
  Lines below = from_here;
  const std::optional<Line> line = below.next();
  if (!line) return std::nullopt;
  return View{layout_, rules_, splitter_, from_here, below, *line, splitter_.measure(line->text)};
}

std::optional<Form> Survey::find_board() {
  preamble_ = {};
  Size skip = layout_.skip.value_or(Size{});
  while (const std::optional<View> view = look()) {
    if (skip_filler(*view)) continue;
    const std::string_view line = view->line.text;
    // Skipped as a title, a bitmap's first line would leave its width and height to be read as N and D.
    if (line == "P1" || line == "P4")
      cursor_.fail(cursor_.position(), "expected numbers, found a PBM bitmap" +
                                           advice("; flip reads those with " + option("format", "pbm")));
    if (may_have_count_ && is_count_of_boards(*view)) {
      count_ = {cursor_.position(), *parse_number(splitter_.split(line).front())};
      may_have_count_ = false;
      cursor_.skip_line();
      continue;
    }
    const bool under_headings = !layout_.skip && skip.columns != 0;
    Form form = under_headings ? Form{} : choose_reading(*view);
    if (form.start == Form::Start::title) {
      skip_title(*view, form.first_column);
    } else if (form.start == Form::Start::headings) {
      skip.columns = 1;
    } else if (preamble_.rows >= skip.rows || !form.rows_are_lines()) {
      form.syntax.labels = form.rows_are_lines() ? skip.columns : 0;
      form.syntax.label_mark = form.syntax.labels == 0 ? '\0' : mark_of(line, splitter_);
      if (form.syntax.label_mark == '|') form.syntax.kind = Syntax::Kind::table;
      form.syntax.fence = fence_;
      form.syntax.symbols = splitter_.symbols();
      // Under headings of its own, any row is cells.
      if (preamble_.block_lines != 0 && preamble_.block.widths.front() == view->widths.cells)
        form.numbers_columns = false;
      refuse_titles_as_board(false);
      refuse_title_as_header(form.outline);
      may_have_count_ = false;
      cursor_.skip_characters(form.prefix);
      return form;
    }
    ++preamble_.rows;
    cursor_.skip_line();
  }
  refuse_titles_as_board(true);
  return std::nullopt;
}

bool Survey::skip_filler(const View& view) {
  const std::string_view line = view.line.text;
  if (!line.empty() && is_digit(line.front())) return false;
  if (view.line.cut) {
    // White space of any length may come before a board. The last of it is kept, since it may be a row's own.
    if (!trimmed(line).empty() || (layout_.format == Format::grid && contains(line, '\t'))) return false;
    cursor_.skip_characters(line.size() - 1);
    return line.size() > 1;
  }
  if (is_empty(line)) {
    const bool has_empty_cells = !consists_of(line, " \v\f");
    if (has_empty_cells && !preamble_.empty_row) preamble_.empty_row = cursor_.position();
    if (has_empty_cells || preamble_.rows != 0) ++preamble_.rows;
  } else if (is_title_line(line)) {
    // Whoever obeys such a line takes it out of the text. Only a target's says nothing that matters.
    if (!layout_.is_target)
      cursor_.fail(cursor_.position(),
                   "expected a board, found a \"# gridsmith solve\" line that cannot be obeyed here; a file may have "
                   "one, at its very top");
  } else if (is_fence(line, '~') && splitter_.has_mark(line, '~')) {
    fence_ = '~';
  } else if (!is_fence(line, fence_)) {
    const bool in_table = splitter_.has_mark(line, '|') || splitter_.has_mark(view.below.peek(), '|');
    // A short rule stands only under a table's head. Anywhere else it is a row of dashes.
    const bool is_rule = is_table_rule(line) && (preamble_.rows != 0 || line.find("--") != std::string_view::npos);
    if (!in_table || view.widths.is_row || (view.widths.fields != 0 && !is_rule)) return false;
  }
  cursor_.skip_line();
  return true;
}

void Survey::skip_title(const View& view, FirstColumn first_column) {
  const std::string_view line = view.line.text;
  if (first_column == FirstColumn::either && !layout_.all_are_cells)
    cursor_.fail(cursor_.position(), labels_or_cells(preamble_.rows + 1));
  ++all_titles_;
  ++preamble_.titles;
  last_title_ = quote(line);
  Preamble::Doubt title{cursor_.position(), last_title_, {}, numbers_in_title(line, splitter_)};

  Preamble::Doubt& block = preamble_.block;
  if (block.widths != std::vector{view.widths.cells} ||
      title.position.line != block.position.line + preamble_.block_lines) {
    block = {title.position, title.quoted, {view.widths.cells}};
    preamble_.block_lines = 0;
    preamble_.block_text.clear();
  }
  ++preamble_.block_lines;
  if (preamble_.block_text.size() < kMostBlockBytes) preamble_.block_text.append(line).push_back('\n');

  // As in "Input: 2 3", or in "N = 3" above "D = 1".
  std::vector<std::uint64_t>& header = preamble_.header_in_doubt.numbers;
  const bool assigns = title.numbers.size() == 1 && (contains(line, '=') || contains(line, ':'));
  if (assigns && !header.empty() && header.size() < rules_.header_numbers) {
    header.push_back(title.numbers.front());
  } else if (assigns || title.numbers.size() >= 2) {
    preamble_.header_in_doubt = title;
  }

  // Numbers that count the columns are known to be headings.
  if (!counts_from(0, view.line, splitter_)) title.widths = widths_as_row(line, splitter_, layout_.many);
  if (first_column == FirstColumn::unseen) title.widths.push_back(skip_fields(cursor_) + 1);
  std::vector<Preamble::Doubt>& doubts = preamble_.rows_in_doubt;
  if (!title.widths.empty()) doubts.push_back(std::move(title));
  if (doubts.size() > kMostDoubts) doubts.erase(doubts.begin());
}

bool Survey::title_follows() {
  folded_.clear();
  Lines lines(cursor_, folded_);
  lines.next();
  const Line line = lines.next().value_or(Line{});
  return !splitter_.measure(line.text).is_row && may_be_title(line, splitter_);
}

std::string Survey::describe_titles() const {
  if (all_titles_ == 0) return "";
  return fmt::format("skipped {}, {}{}", count_of(all_titles_, "title line"), all_titles_ > 1 ? "the last " : "",
                     last_title_);
}

void Survey::refuse_titles_as_rows(std::size_t width) const {
  for (const Preamble::Doubt& title : preamble_.rows_in_doubt) {
    if (std::ranges::count(title.widths, width) == 0) continue;
    const bool in_block = splitter_.is_lights() && preamble_.block.widths.front() == width;
    fail_title(title, "a row of numbers", in_block ? advise_on_characters(preamble_.block_text) : "");
  }
}

// Where no board follows the titles, or one of many may have been taken for titles.
void Survey::refuse_titles_as_board(bool at_end) const {
  const std::vector<Preamble::Doubt>& doubts = preamble_.rows_in_doubt;
  const Preamble::Doubt& block = preamble_.block;
  const bool block_in_doubt = !doubts.empty() && doubts.back().position.line >= block.position.line;
  const bool is_board = at_end ? preamble_.block_lines > 1 || block_in_doubt
                               : layout_.many && preamble_.block_lines > 1 && block_in_doubt;
  if (is_board && splitter_.is_lights() && block.widths.front() > 1)
    cursor_.fail(block.position,
                 "expected a row of lights, found " + block.quoted + advise_on_characters(preamble_.block_text));
  if (at_end && !doubts.empty()) fail_title(doubts.front(), "a row of numbers", {});
}

void Survey::refuse_title_as_header(const Outline& outline) const {
  const std::vector<std::uint64_t>& numbers = preamble_.header_in_doubt.numbers;
  if (numbers.size() < 2 || numbers.size() != rules_.header_numbers) return;
  if (layout_.format == Format::grid || layout_.many || !outline.has_rows(0, numbers[rules_.square ? 0 : 1])) return;
  if (outline.is_whole ? outline.lines.size() == numbers[0] : outline.lines.size() < numbers[0])
    fail_title(preamble_.header_in_doubt, "a header", {});
}

void Survey::fail_title(const Preamble::Doubt& title, std::string_view other, const Message& advice) const {
  cursor_.fail(title.position, fmt::format("expected a title or {}, found {}, which may be either; start a title with "
                                           "\"# \", and write data with no words or labels",
                                           other, title.quoted) +
                                   advice);
}

}  // namespace gridsmith::io
