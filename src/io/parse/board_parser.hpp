#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "io/board_reader.hpp"
#include "io/scan/tokenizer.hpp"
#include "io/survey/rivals.hpp"
#include "io/survey/survey.hpp"

namespace gridsmith::io {

/// Counts a board's fields against its header or its first row, whatever its cells are. Every fault throws InputError.
class BoardParser {
 public:
  /// Takes the cell in a field, and up to `most` after it. Returns how many it took in all.
  using TakeCells = std::function<std::uint64_t(const Token& field, Cell cell, std::uint64_t most)>;

  /// With no alphabet, the cells are whole numbers.
  BoardParser(Cursor& cursor, const Alphabet* alphabet, const Layout& layout, const BoardRules& rules,
              Listener listener, Isa isa);

  /// False after the last board. The first call is never false: if there is no board, reading it says so.
  bool begin_board();
  /// For boards that the caller has moved the cursor over.
  void count_boards(std::uint64_t boards) { boards_ += boards; }
  [[nodiscard]] const Form& form() const { return form_; }
  [[nodiscard]] Position start() const { return start_; }

  [[nodiscard]] std::uint64_t read_header(const NumberRule& rule);
  void expect(Size size);
  void read_end(std::string_view after);
  /// `cell_words` are such as "a light (0 or 1)".
  Size read_cells(std::string_view cell_words, const TakeCells& take);

  // For a TakeCells.
  [[nodiscard]] std::uint64_t parse_cell(const NumberRule& rule, const Token& field, Cell cell);
  [[nodiscard]] PlainRun take_plain_run(PlainRule rule, std::uint64_t most, BitBuffer& parities);
  /// Fails unless a row without separators may stand here.
  void expect_packed_row(const Token& field, Cell cell);
  [[noreturn]] void fail_cell(const Token& found, Cell cell);

 private:
  enum class Note { titles, abridged, labels, empty_row, empty_column };

  /// The runs of rows between empty lines.
  struct Blocks {
    std::uint64_t count = 0;
    std::uint64_t rows_before = 0;
    bool equal = true;

    void close(std::uint64_t rows_so_far);
  };

  /// The lines under a header. They may break anywhere, but if most hold one row each, any other is a fault.
  struct RowLines {
    /// False once it is clear that the lines are not rows.
    bool are_rows = false;
    std::uint64_t cells_above = 0;
    std::uint64_t odd_lines = 0;
    std::uint64_t odd_cells = 0;
    /// The first line of another width.
    Position odd_end = {};
    std::uint64_t odd_row = 0;
    std::uint64_t odd_width = 0;

    void close(std::uint64_t cells_so_far, std::uint64_t width, Position end);
    [[nodiscard]] std::uint64_t whole_rows(std::uint64_t width) const { return (cells_above - odd_cells) / width; }
  };

  [[nodiscard]] const Layout& layout() const { return survey_.layout(); }
  [[nodiscard]] BoardAsRead as_read() const;
  void finish_input();
  void note(Note kind, Position position, std::string_view text);
  [[nodiscard]] std::optional<std::uint64_t> parse_spelled(const Token& field);
  void read_counted_cells(const TakeCells& take);
  void read_rows(const TakeCells& take);
  void read_row(Token token, const TakeCells& take);
  [[nodiscard]] Token skip_cells(Token token, std::size_t count);
  [[nodiscard]] Token next_filled();
  void check_limits(std::uint64_t rows, std::uint64_t columns, Position position);

  // The causes of faults, in faults.cpp.
  [[noreturn]] void fail(const Token& found, const std::string& expected, const Message& advice);
  [[noreturn]] void fail_more(const Token& found, const std::string& after);
  [[noreturn]] void fail_ragged(Token token, std::uint64_t columns);
  [[noreturn]] void fail_width(Position position, std::uint64_t row, std::uint64_t width,
                               const std::string& rest) const;
  void refuse_odd_line(bool cells_add_up) const;
  [[nodiscard]] Message advise_on_light(std::string_view field);

  Cursor& cursor_;
  BoardRules rules_;
  Splitter splitter_;
  Survey survey_;
  Tokenizer tokenizer_;
  NoteSink note_sink_;
  /// They wait until the input is whole, so that a fault is the only message.
  std::map<Note, Message> notes_;
  std::string_view cell_words_;
  std::uint64_t boards_ = 0;
  Form form_;
  Position start_;
  Size size_;
  /// Of a board with a header.
  std::uint64_t cells_read_ = 0;
  Position last_header_;
  RowLines lines_;
  Blocks blocks_;
  Position first_row_end_;
  /// Set while the current row is a packed one, after which no field may come.
  bool packed_row_ = false;
};

}  // namespace gridsmith::io
