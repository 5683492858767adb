#include "io/survey/lists.hpp"

#include <algorithm>

#include "io/scan/number.hpp"
#include "io/survey/words.hpp"

namespace gridsmith::io {
namespace {

bool opens_list(std::string_view text, const Splitter& splitter) {
  return !text.empty() && contains("[({", text.front()) && splitter.has_mark(text, text.front());
}

struct ListItem {
  std::string_view text;
  /// The brackets that are open round it.
  std::size_t depth = 0;
  bool quoted = false;
};

ListItem first_item(std::string_view text, Lines below, const Splitter& splitter) {
  ListItem item;
  for (text = trimmed(text); text.empty() || opens_list(text, splitter); text = trimmed(text)) {
    if (!text.empty()) {
      ++item.depth;
      text.remove_prefix(1);
    } else if (const std::optional<Line> line = below.next_filled()) {
      text = line->text;
    } else {
      return item;
    }
  }
  item.quoted = contains("\"'", text.front()) && splitter.has_mark(text, text.front());
  item.text = item.quoted ? trimmed(text.substr(1, text.find(text.front(), 1) - 1))
                          : text.substr(0, text.find_first_of(" \t,;])}"));
  return item;
}

/// Whether brackets belong to a title. `list` runs from the first of them to the end of the line.
bool is_bracketed_title(std::string_view list, const ListItem& item, bool has_name, std::string_view next_line,
                        const Splitter& splitter) {
  const std::size_t end = list.find_first_of("])}");
  const bool is_closed = end != std::string_view::npos;
  const bool starts_with_cell = splitter.cells_in(item.text) != 0 || is_null(item.text);
  const bool mostly_cells = splitter.with_marks(",;[](){}").measure(list).is_mostly_cells();
  const bool holds_data = starts_with_cell || mostly_cells || (item.text.empty() ? !has_name : is_digit(item.text[0]));
  // [[A phrase]]
  if (item.depth >= 2)
    return !holds_data && is_closed && !contains(list, ',') && has_word(item.text) && !is_missing_value(item.text);
  // [Input]
  if (!holds_data) return true;
  // Note: (3 rows and
  if (!is_closed) return has_name && has_word(list) && !splitter.is_lights() && !mostly_cells;
  const std::string_view inside = trimmed(list.substr(1, end - 1));
  if (item.quoted || contains(inside, ';')) return false;
  if (!has_name && inside != item.text && (starts_with_cell || !has_word(inside))) return false;
  // Size: (2, 3) or [1], above something other than another row in brackets
  const bool row_follows = opens_list(next_line, splitter) && !opens_list(trimmed(next_line.substr(1)), splitter);
  return !next_line.empty() && !row_follows;
}

/// A list that starts at `place`, or after white space and the name of a function there.
std::optional<ListStart> list_at(std::string_view line, std::size_t place, const Lines& below,
                                 const Splitter& splitter) {
  place = std::min(line.size(), line.find_first_not_of(" \t`", place));
  const std::string_view call = line.substr(std::min(line.size(), line.find_first_of("( ", place)));
  const bool in_call = starts_with_letter(line.substr(place)) && call.starts_with('(') &&
                       opens_list(call == "(" ? below.peek() : trimmed(call.substr(1)), splitter);
  const std::string_view list = in_call ? call.substr(1) : line.substr(place);
  if (!in_call && !opens_list(list, splitter)) return std::nullopt;
  const ListItem item = first_item(list, below, splitter);
  if (is_bracketed_title(list, item, place != 0, below.peek(), splitter)) return std::nullopt;
  const std::size_t prefix = count_characters(line) - count_characters(list);
  return ListStart{prefix, in_call, item.quoted && splitter.cells_in(item.text) > 1};
}

}  // namespace

std::optional<ListStart> find_list(std::string_view line, const Lines& below, const Splitter& splitter) {
  const std::string_view start = trimmed(line);
  if (!(contains(line, '[') || contains(line, '(') || contains(line, '{')) || start.starts_with('#')) return {};
  std::optional<ListStart> list = list_at(line, 0, below, splitter);
  if (!starts_with_letter(start) && !contains(">_", start.front())) return list;
  // Only the first few names are tried, so that a long line of them costs little.
  constexpr int kMostNames = 8;
  std::size_t mark = line.find_first_of("=:");
  for (int names = 0; !list && names < kMostNames && mark != std::string_view::npos; ++names) {
    list = list_at(line, mark + 1, below, splitter);
    mark = line.find_first_of("=:", mark + 1);
  }
  return list;
}

}  // namespace gridsmith::io
