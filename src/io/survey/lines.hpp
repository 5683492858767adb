#pragma once

#include <array>
#include <cstddef>
#include <forward_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/parse/alphabet.hpp"
#include "io/scan/cursor.hpp"
#include "io/scan/syntax.hpp"

/// A look at the lines ahead of a cursor. Nothing here moves it, and every view lasts only until its next call.
namespace gridsmith::io {

struct Line {
  /// Folded, and without its line break.
  std::string_view text;
  /// The line goes on past the window.
  bool cut = false;
};

/// Holds the text of lines that folding changes.
using FoldedLines = std::forward_list<std::string>;

/// Walks the lines of a window. A copy walks on by itself.
class Lines {
 public:
  /// The window holds two whole lines if the cursor can show that much.
  Lines(Cursor& cursor, FoldedLines& folded);

  std::optional<Line> next();
  /// The next line that has more than separators and is no code fence.
  [[nodiscard]] std::optional<Line> next_filled();
  /// As `next_filled`, but among `many` boards such a line ends the board.
  [[nodiscard]] std::optional<Line> next_of_board(bool many);
  /// What `next_filled` would give, trimmed; empty for nothing.
  [[nodiscard]] std::string_view peek() const { return trimmed(Lines(*this).next_filled().value_or(Line{}).text); }

  /// Whether the walk has reached the end of the window, but not of the input.
  [[nodiscard]] bool ran_out() const { return rest_.empty() && !sees_end_; }
  /// The bytes not yet walked, as they are in the source.
  [[nodiscard]] std::string_view rest() const { return rest_; }

 private:
  std::string_view rest_;
  bool sees_end_;
  FoldedLines* folded_;
};

/// Whether a line has nothing but white space and empty cells.
[[nodiscard]] bool is_empty(std::string_view line);

struct Widths {
  std::size_t fields = 0;
  /// The fields that are cells or rows of cells.
  std::size_t good_fields = 0;
  /// The cells that a person would count, good or not.
  std::size_t cells = 0;
  /// The length of a line that is digits and nothing else; otherwise 0.
  std::size_t digits = 0;
  /// Whether the line is a row with nothing wrong.
  bool is_row = false;

  [[nodiscard]] bool is_mostly_cells() const { return 2 * good_fields > fields; }
};

using Fields = std::vector<std::string_view>;

/// Splits lines into fields, and knows which fields are cells.
class Splitter {
 public:
  /// With no alphabet, the cells are whole numbers, and "_" if it `has_gaps`. White space separates, and so do `marks`
  /// unless they are cells.
  Splitter(const Alphabet* alphabet, bool has_gaps, std::string_view marks = ",;|");
  [[nodiscard]] Splitter with_marks(std::string_view marks) const { return {alphabet_, has_gaps_, marks}; }

  /// Removes a field from the start of `text`, and returns it without quotes. Empty when there are no more.
  [[nodiscard]] std::string_view take(std::string_view& text) const;
  [[nodiscard]] Fields split(std::string_view text) const;
  [[nodiscard]] Widths measure(std::string_view text) const;

  /// Whether each cell has a character of its own, so that a row may be packed: written without separators.
  [[nodiscard]] bool is_lights() const { return alphabet_ != nullptr; }
  /// 1 for a cell, the length of a packed row, and 0 for anything else.
  [[nodiscard]] std::size_t cells_in(std::string_view field) const;
  [[nodiscard]] bool is_gap(std::string_view field) const { return has_gaps_ && field == "_"; }
  [[nodiscard]] bool is_cell(std::string_view field) const { return cells_in(field) == 1; }
  /// The ASCII punctuation that stands for cells.
  [[nodiscard]] std::string_view symbols() const { return is_lights() ? alphabet_->punctuation() : ""; }
  /// Whether `text` holds the mark, other than as a cell.
  [[nodiscard]] bool has_mark(std::string_view text, char mark) const {
    return contains(text, mark) && !contains(symbols(), mark);
  }

 private:
  [[nodiscard]] bool separates(char byte) const { return separates_[static_cast<unsigned char>(byte)]; }

  const Alphabet* alphabet_;
  bool has_gaps_;
  std::array<bool, 256> separates_{};
};

[[nodiscard]] std::size_t count_characters(std::string_view text);
[[nodiscard]] Fields split_characters(std::string_view text);

}  // namespace gridsmith::io
