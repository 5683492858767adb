#include "io/survey/titles.hpp"

#include <algorithm>
#include <set>

#include "io/scan/number.hpp"
#include "io/survey/words.hpp"
#include "io/text.hpp"

namespace gridsmith::io {
namespace {

constexpr std::string_view kMarksAndBrackets = ",;|[](){}";

/// Such as [1] or 【1】.
bool is_number_in_brackets(std::string_view line) {
  for (const std::string_view pair : {"[]", "()", "\u3010\u3011"}) {
    const std::size_t half = pair.size() / 2;
    if (line.size() > pair.size() && line.starts_with(pair.substr(0, half)) && line.ends_with(pair.substr(half)))
      return parse_number(trimmed(line.substr(half, line.size() - pair.size()))).has_value();
  }
  return false;
}

/// Such as 3x3, 1. or 2), with which a title may start.
bool is_size_or_ordinal(std::string_view field) {
  const std::size_t mark = field.find_first_not_of("0123456789");
  if (mark == 0 || mark == std::string_view::npos) return false;
  const std::string_view rest = field.substr(mark);
  return rest == "." || rest == ")" || (contains("xX", rest.front()) && parse_number(rest.substr(1)));
}

/// The pieces that are not cells.
Fields strays_among(Fields pieces, const Splitter& splitter) {
  std::erase_if(pieces, [&](std::string_view piece) { return splitter.is_cell(piece); });
  return pieces;
}

/// Whether strays among so many pieces are wrong cells, rather than words or headings, which do not repeat.
bool are_wrong_cells(const Fields& strays, std::size_t pieces) {
  const auto is_like_number = [](auto stray) {
    return is_missing_value(stray) || consists_of(stray, "0123456789OoIl");
  };
  const auto may_be_cell = [&](std::string_view stray) {
    const bool is_short = count_characters(stray) <= (has_word(stray) ? 1 : 2);
    return is_like_number(stray) || (is_short && !contains(stray, ':') && !contains(stray, '='));
  };
  if (std::ranges::all_of(strays, is_like_number)) return true;
  if (!std::ranges::all_of(strays, may_be_cell)) return false;
  const std::size_t kinds = std::set(strays.begin(), strays.end()).size();
  return 2 * strays.size() < pieces || (kinds <= 2 && kinds < pieces);
}

/// Such as "O 1 0" or "NaN,3,1".
bool is_spoiled_row(const Fields& fields, const Splitter& splitter) {
  const Fields strays = strays_among(fields, splitter);
  // A comment, unless it is just as much a row of lights, with "#" for one or more of them.
  if (fields.front() == "#")
    return splitter.is_lights() && fields.size() >= 3 && std::ranges::count(strays, "#") == std::ssize(strays) &&
           (strays.size() == 1 || fields[1] != "#");
  if (are_wrong_cells(strays, fields.size()) || (strays.size() == 1 && fields.size() >= 3)) return true;
  const bool has_cells = strays.size() < fields.size() || is_digit(fields.front().front());
  return has_cells && !starts_with_letter(fields.front()) && !fields.front().starts_with('#');
}

/// Such as "O10", or "x011", where the stray may stand beside the cells as well as in place of one.
void add_packed_widths(std::string_view field, const Splitter& splitter, std::vector<std::size_t>& widths) {
  const Fields characters = split_characters(field);
  const Fields strays = strays_among(characters, splitter);
  if (!are_wrong_cells(strays, characters.size()) && !splitter.is_cell(characters.front())) return;
  widths.push_back(characters.size());
  if (const std::size_t cells = characters.size() - strays.size(); cells >= 3 && cells > strays.size())
    widths.push_back(cells);
}

/// Such as "Total,3", "Row 1 0 1" or "Board: 110". One number alone, as in "Sample Input 1", only numbers the title.
void add_labelled_widths(std::string_view title, const Splitter& splitter, std::vector<std::size_t>& widths) {
  const auto after = [&](std::size_t mark) {
    return mark == std::string_view::npos ? Widths{} : splitter.measure(title.substr(mark + 1));
  };
  if (const Widths row = after(title.find_first_of(",;\t")); row.is_row) widths.push_back(1 + row.fields);
  const std::size_t mark = title.find_last_of(":=");
  const bool is_time = mark != 0 && mark < title.size() - 1 && is_digit(title[mark - 1]) && is_digit(title[mark + 1]);
  if (const Widths row = after(mark); row.is_row && (!is_time || row.fields > 1)) {
    widths.push_back(row.cells);
    if (row.fields >= 3) widths.insert(widths.end(), {row.cells - 1, row.cells + 1});
  }
  std::size_t run = 0;
  std::size_t longest_run = 0;
  for (const std::string_view field : splitter.split(title)) {
    run = splitter.is_cell(field) ? run + 1 : 0;
    longest_run = std::max(longest_run, run);
  }
  if (longest_run >= 2) widths.push_back(longest_run);
}

}  // namespace

bool is_comment(std::string_view line) {
  line = trimmed(line);
  return line.starts_with('#') && (line.size() == 1 || contains(" \t,;", line[1]));
}

bool may_be_title(const Line& line, const Splitter& splitter) {
  const Fields fields = splitter.split(line.text);
  if (fields.empty()) return false;
  const std::string_view first = fields.front().substr(fields.front().starts_with('"') ? 1 : 0);
  const Fields pieces = fields.size() == 1 ? split_characters(first) : fields;
  const bool mostly_cells = 2 * strays_among(pieces, splitter).size() < pieces.size();
  // The width of a line that runs past the window is unknown, so it could not be judged later.
  if (line.cut && mostly_cells) return false;
  if (first.starts_with('#') || starts_with_letter(first)) return !mostly_cells || !splitter.is_cell(pieces.front());
  const std::string_view text = trimmed(line.text);
  if ((text.size() >= 3 && consists_of(text, "-=*~+")) || is_number_in_brackets(text)) return true;

  const auto words = std::ranges::count_if(strays_among(fields, splitter), has_word);
  const auto numbers =
      std::ranges::count_if(fields, [&](auto field) { return splitter.is_cell(field) || parse_whole(field); });
  const bool starts_as_data = splitter.is_cell(first) || (!first.empty() && is_digit(first.front()));
  if (starts_as_data && !is_size_or_ordinal(first)) return words >= 2 && words > numbers;
  return words != 0 && words >= numbers;
}

std::vector<std::size_t> widths_as_row(std::string_view title, const Splitter& splitter, bool many) {
  std::vector<std::size_t> widths;
  const Fields fields = splitter.split(title);
  if (is_spoiled_row(fields, splitter)) widths.push_back(fields.size());
  if (is_comment(title)) return widths;
  if (splitter.is_lights() && fields.size() == 1) add_packed_widths(fields.front(), splitter, widths);
  // Such as "Board 110". Among many boards, that is the 110th.
  if (const std::size_t cells = splitter.cells_in(fields.back()); cells >= 3 && !many) widths.push_back(cells);
  add_labelled_widths(title, splitter.with_marks(kMarksAndBrackets), widths);
  return widths;
}

std::vector<std::uint64_t> numbers_in_title(std::string_view title, const Splitter& splitter) {
  std::vector<std::uint64_t> numbers;
  for (std::string_view field : splitter.with_marks(kMarksAndBrackets).split(is_comment(title) ? "" : title)) {
    // A time, such as 10:30, stays whole.
    if (!is_digit(field.front())) field.remove_prefix(field.find_last_of(":=") + 1);
    if (const std::optional<std::uint64_t> number = parse_number(field)) numbers.push_back(*number);
  }
  return numbers;
}

}  // namespace gridsmith::io
