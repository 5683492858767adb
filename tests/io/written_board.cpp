#include "written_board.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <initializer_list>
#include <vector>

namespace gridsmith::testing {
namespace {

using Fields = std::vector<std::string>;

enum class Layout { contest, rows, sheet_with_labels, aligned_with_labels, markdown, nested_list, matlab };
constexpr std::uint64_t kLayouts = 7;

/// Stands for the spoiled cell until the text is whole.
constexpr char kSpoiled = '\x01';

class BoardWriter {
 public:
  BoardWriter(Random& random, Cells cells) : random_(random), cells_(cells) {}

  WrittenBoard write(Size size, const std::optional<std::string>& spoiler) {
    const auto layout = static_cast<Layout>(random_.below(kLayouts));
    if (layout == Layout::contest && cells_ != Cells::counts)
      size.rows = size.columns = std::min(size.rows, size.columns);
    WrittenBoard board{draw_values(size), {}};
    // Among dots, a stray character can be told from the lit one only if it is the rarer.
    for (std::size_t row = 0; spoiler && cells_ == Cells::lights && row < size.rows; ++row) {
      board.values[{row, row % size.columns}] = 0;
      board.values[{row, (row + 1) % size.columns}] = 1;
    }
    spell(board.values, layout);
    if (spoiler) rows_[random_.index(size.rows)][random_.index(size.columns)] = kSpoiled;
    board.text = surround(lay_out(layout, size));
    const bool shows_its_form = layout == Layout::nested_list || layout == Layout::matlab || layout == Layout::markdown;
    if (layout == Layout::contest || (shows_its_form && random_.chance(1, 2))) board.format = io::Format::unstated;
    if (spoiler) {
      const std::string above = board.text.substr(0, board.text.find(kSpoiled));
      board.spoiled_line = 1 + static_cast<std::uint64_t>(std::ranges::count(above, '\n'));
      // A cell of a packed row is one character.
      board.text.replace(above.size(), 1, packed_ ? "l" : *spoiler);
    }
    board.text = encode(board.text);
    return board;
  }

 private:
  std::string one_of(std::initializer_list<const char*> choices) {
    return choices.begin()[random_.index(choices.size())];
  }

  Grid<std::uint64_t> draw_values(Size size) {
    const std::uint64_t lowest = cells_ == Cells::periods ? 1 : 0;
    const std::uint64_t highest = cells_ == Cells::lights ? 1 : random_.chance(1, 2) ? 9 : 100'000;
    std::vector<std::uint64_t> values(size.area());
    for (std::uint64_t& value : values) value = random_.between(lowest, highest);
    // A board with no dot is not one of dots.
    if (cells_ == Cells::lights) values[random_.index(values.size())] = 0;
    return Grid<std::uint64_t>::from_values(size, values);
  }

  void spell(const Grid<std::uint64_t>& values, Layout layout) {
    const bool in_lines = layout == Layout::contest || layout == Layout::rows;
    const std::string number =
        one_of({"{:.0f}", "{:.0f}", "{:.0f}", "{:.1f}", "{:#.0f}", "{:.18e}", "{:.5E}", "\"{:.0f}\""});
    Fields names;
    if (cells_ == Cells::lights) {
      const std::uint64_t way = random_.below(in_lines ? 6 : 3);
      if (way == 0) names = random_.chance(1, 2) ? Fields{"FALSE", "TRUE"} : Fields{"False", "True"};
      if (way == 3) names = {"0", "1"};
      if (way >= 4) names = {".", one_of({"#", "X", "*", "O", "\u25a0"})};
      packed_ = way == 3 || way == 4;
    }
    rows_.assign(values.rows(), {});
    for (std::size_t row = 0; row < values.rows(); ++row)
      for (std::size_t column = 0; column < values.columns(); ++column) {
        const std::uint64_t value = values[{row, column}];
        rows_[row].push_back(names.empty() ? fmt::format(fmt::runtime(number), static_cast<double>(value))
                                           : names[value]);
      }
  }

  [[nodiscard]] std::string join(const std::string& start, const std::string& between_cells,
                                 const std::string& between_rows, const std::string& end) const {
    Fields lines;
    for (const Fields& row : rows_) lines.push_back(fmt::to_string(fmt::join(row, between_cells)));
    return start + fmt::to_string(fmt::join(lines, between_rows)) + end;
  }

  Fields draw_headings(std::size_t count, bool may_be_numbers) {
    const std::uint64_t way = random_.below(may_be_numbers ? 3 : 2);
    Fields headings;
    for (std::size_t index = 0; index < count; ++index) {
      const bool letters = way == 0 && count <= 26;
      headings.push_back(letters    ? std::string(1, static_cast<char>('A' + index))
                         : way == 2 ? std::to_string(index)
                                    : "V" + std::to_string(index + 1));
    }
    return headings;
  }

  void add_labels(const std::optional<std::string>& corner) {
    Fields headings = draw_headings(rows_.front().size(), corner.has_value());
    const std::uint64_t way = random_.below(4);
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      const std::size_t number = way == 0 ? row : way == 1 ? rows_.size() - row : row + 1;
      rows_[row].insert(rows_[row].begin(), (way == 3 ? "row" : "") + std::to_string(number));
    }
    if (corner) headings.insert(headings.begin(), *corner);
    rows_.insert(rows_.begin(), headings);
  }

  std::string lay_out_list() {
    switch (random_.below(6)) {
      case 0: return join("[[", ",", "],[", "]]");
      case 1: return join("[\n  [", ", ", "],\n  [", "]\n]");
      case 2: return join("[[", " ", "]\n [", "]]");
      case 3: return join("array([[", ", ", "],\n       [", "]], dtype=uint8)");
      case 4: return join("[\n [\n  ", ",\n  ", "\n ],\n [\n  ", "\n ]\n]");
      default: return join("((", ", ", "), (", "))");
    }
  }

  std::string lay_out(Layout layout, Size size) {
    const std::string separator = packed_ ? "" : one_of({" ", " ", ",", ", ", ";", "\t", "  "});
    switch (layout) {
      case Layout::contest: {
        const std::string header = cells_ == Cells::periods  ? "7\n1 1"
                                   : cells_ == Cells::lights ? "1"
                                                             : std::to_string(size.columns);
        return join(fmt::format("{} {}\n", size.rows, header), separator, "\n", "");
      }
      case Layout::rows: return join("", separator, "\n", "");
      case Layout::sheet_with_labels:
        add_labels(random_.chance(2, 3) ? std::optional<std::string>("") : std::nullopt);
        return join("", one_of({",", ";", "\t"}), "\n", "");
      case Layout::aligned_with_labels: add_labels(std::nullopt); return join("  ", " ", "\n", "");
      case Layout::markdown: {
        if (random_.chance(1, 2)) {
          add_labels("");
        } else {
          rows_.insert(rows_.begin(), draw_headings(size.columns, false));
        }
        rows_.insert(rows_.begin() + 1, Fields(rows_.front().size(), one_of({"---", ":-:", "--:"})));
        return join("| ", " | ", " |\n| ", " |");
      }
      case Layout::nested_list: {
        const std::string name = one_of({"", "", "grid = ", "Input: mat = "});
        return name + lay_out_list();
      }
      case Layout::matlab: {
        const std::string start = one_of({"[", "A = ["});
        const std::string between_cells = one_of({" ", ", "});
        return join(start, between_cells, one_of({"; ", ";\n", "\n"}), "];");
      }
    }
    return {};
  }

  std::string surround(std::string text) {
    if (random_.chance(1, 4)) text = one_of({"```\n", "```text\n"}) + text + "\n```";
    if (random_.chance(1, 3))
      text =
          one_of({"Sample Input 1\n", "# level 3\n\n", "\u3010\u6837\u4f8b\u8f93\u5165\u3011\n", "[Input]\n", "\n\n"}) +
          text;
    return text + one_of({"\n", "\n", "", "\n\n"});
  }

  std::string encode(const std::string& text) {
    const std::string line_break = one_of({"\n", "\n", "\r\n", "\r"});
    const bool full_width = random_.chance(1, 6);
    const bool zero_width = random_.chance(1, 6);
    std::string bytes = random_.chance(1, 6) ? "\xEF\xBB\xBF" : "";
    for (const char byte : text) {
      const bool ascii = (byte & 0x80) == 0;
      if (zero_width && ascii && random_.chance(1, 8)) bytes += one_of({"\u200b", "\u2060", "\ufeff"});
      if (byte == '\n') {
        bytes += line_break;
      } else if (full_width && ascii && byte > ' ') {
        const int code = 0xFF01 + byte - '!';
        bytes += {'\xEF', static_cast<char>(0x80 | (code >> 6 & 0x3F)), static_cast<char>(0x80 | (code & 0x3F))};
      } else {
        bytes += byte;
      }
    }
    return bytes;
  }

  Random& random_;
  Cells cells_;
  std::vector<Fields> rows_;
  bool packed_ = false;
};

}  // namespace

WrittenBoard write_board(Random& random, Cells cells, Size size, const std::optional<std::string>& spoiler) {
  return BoardWriter(random, cells).write(size, spoiler);
}

}  // namespace gridsmith::testing
