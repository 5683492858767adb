#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "io/survey/readings.hpp"

namespace gridsmith::io {

/// What stands above one board.
struct Preamble {
  /// Titles that could as well be data.
  struct Doubt {
    Position position;
    std::string quoted;
    /// The widths of the boards in which it would be a row.
    std::vector<std::size_t> widths = {};
    /// What it would give a contest header.
    std::vector<std::uint64_t> numbers = {};
  };

  /// Its lines, as `Layout::skip` counts them.
  std::uint64_t rows = 0;
  std::uint64_t titles = 0;
  /// The first line of empty cells.
  std::optional<Position> empty_row = {};
  std::vector<Doubt> rows_in_doubt = {};
  Doubt header_in_doubt = {};
  /// The last run of equally wide titles, which may be a board in characters that are not known.
  Doubt block = {};
  std::uint64_t block_lines = 0;
  std::string block_text = {};
};

/// Passes over what stands above each board. Every fault throws InputError.
class Survey {
 public:
  Survey(Cursor& cursor, const Layout& layout, const BoardRules& rules, const Splitter& splitter);

  /// Leaves the cursor at the next board's first cell, or at what leads straight to it. Nothing if the input ends
  /// first.
  [[nodiscard]] std::optional<Form> find_board();
  /// Fails if a title above the board would be a row of this width, which a stream gives only later.
  void refuse_titles_as_rows(std::size_t width) const;
  /// At the end of a line: whether the next one is a title.
  [[nodiscard]] bool title_follows();

  [[nodiscard]] const Layout& layout() const { return layout_; }
  [[nodiscard]] const Preamble& preamble() const { return preamble_; }
  /// For a note on the whole input. Empty if there were none.
  [[nodiscard]] std::string describe_titles() const;

  /// A line above the first of many boards that holds their number.
  struct Count {
    Position position;
    std::uint64_t boards = 0;
  };
  [[nodiscard]] const std::optional<Count>& count() const { return count_; }

 private:
  [[nodiscard]] std::optional<View> look();
  [[nodiscard]] bool skip_filler(const View& view);
  void skip_title(const View& view, FirstColumn first_column);
  void refuse_titles_as_board(bool at_end) const;
  void refuse_title_as_header(const Outline& outline) const;
  [[noreturn]] void fail_title(const Preamble::Doubt& title, std::string_view other, const Message& advice) const;

  Cursor& cursor_;
  Layout layout_;
  const BoardRules& rules_;
  const Splitter& splitter_;
  FoldedLines folded_;
  char fence_;
  bool may_have_count_;
  Preamble preamble_;
  std::uint64_t all_titles_ = 0;
  std::string last_title_;
  std::optional<Count> count_;
};

}  // namespace gridsmith::io
