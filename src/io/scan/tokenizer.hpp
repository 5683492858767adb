#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/isa.hpp"
#include "io/scan/cursor.hpp"
#include "io/scan/plain_run.hpp"
#include "io/scan/syntax.hpp"

namespace gridsmith::io {

struct Token {
  enum class Kind {
    field,
    row_end,
    empty_line,  ///< Between rows. A line of bare separators and a code fence count too.
    board_end,   ///< The last bracket of a list, or the end of a board on one line.
    end,
  };

  Kind kind = Kind::end;
  /// Folded, and without its quotes. It lasts until the tokenizer's next call.
  std::string_view text;
  Position position;
};

/// What the tokenizer has passed over in this board.
struct Skipped {
  /// The rows whose last cell is empty, as in "1,4,".
  std::uint64_t open_ended_rows = 0;
  /// The first line of nothing but empty cells.
  std::optional<Position> empty_row = {};
  bool closing_fence = false;
};

/// Splits a board's text into fields and rows, in a syntax that the survey has chosen. Every puzzle's input comes
/// through here.
class Tokenizer {
 public:
  Tokenizer(Cursor& cursor, Isa isa) : cursor_(cursor), isa_(isa) {}

  /// Begins a board at the cursor.
  void start(const Syntax& syntax);

  [[nodiscard]] Token next();

  /// Right after a field: takes up to `most` further fields, as long as they are plain numbers, and appends their
  /// parities. It fills in the rule's separator and layout, and may always stop early.
  [[nodiscard]] PlainRun take_plain_run(PlainRule rule, std::uint64_t most, BitBuffer& parities);

  /// Right after a row_end: makes the board end with that row.
  void end_board() { board_ends_ = true; }

  /// Moves over separators, and says whether the line then ends.
  [[nodiscard]] bool finishes_line();

  /// After a board_end: whether the board was one of a list of boards that goes on.
  [[nodiscard]] bool is_inside_list() const { return !list_.closers.empty(); }
  [[nodiscard]] const Skipped& skipped() const { return skipped_; }

 private:
  enum class Role : std::uint8_t { text, wide, quote, blank, mark, row_mark, opener, closer, line_break, nothing };

  /// What stands between two fields, or before the first one of a line.
  struct Gap {
    char separator = ' ';
    std::size_t width = 0;
    std::optional<Position> empty_cell = {};
  };

  /// How a field was set off from the one before it.
  struct Joint {
    char separator = '\0';  ///< None, for the first field of a line.
    bool bare_comma = false;
    bool three_digits = false;
  };

  struct List {
    /// The bracket that ends each open list, the innermost last.
    std::string closers;
    /// How many lists are open round a cell, once one has been seen.
    std::size_t cell_depth = 0;
    /// The rows ended since the last opening bracket.
    std::uint64_t rows = 0;
    bool just_opened = false;
    /// A row has ended as an item of a list, so one comma may follow.
    bool after_item = false;
  };

  void assign_roles();
  [[nodiscard]] Role role_of(char32_t code) const {
    return code < 0x80 ? roles_[code] : code == kNoCharacter ? Role::nothing : Role::text;
  }

  // Lines, in tokenizer_lines.cpp.
  void begin_line(Gap& gap);
  [[nodiscard]] bool skip_fence_or_rule();
  void skip_label(Gap& gap);
  [[nodiscard]] std::optional<Token> end_line(Gap& gap);
  [[nodiscard]] Token end_row(const Gap& gap);
  [[nodiscard]] std::optional<Token> take_row_mark(Character mark, const Gap& gap);

  // Brackets, in tokenizer_lists.cpp.
  void open_list(Character bracket, Gap& gap);
  [[nodiscard]] std::optional<Token> close_list(Character bracket, Gap& gap);
  void pop_list(Character bracket);
  [[nodiscard]] Token end_board_in_list();
  void skip_rest_of_call();
  void check_depth(Position position);

  void take_separator(Character separator, Gap& gap);
  [[nodiscard]] std::string_view read_field();
  [[nodiscard]] std::string_view read_unusual_field();
  void accept_field(std::string_view text, Position position, const Gap& gap);
  void check_joint(const Joint& joint, Position position) const;
  void refuse_empty_cell(const Gap& gap) const;

  Cursor& cursor_;
  Isa isa_;
  Syntax syntax_;
  /// By byte.
  std::array<Role, 256> roles_{};
  Skipped skipped_;
  List list_;
  Joint last_joint_;
  bool line_begun_ = false;
  /// Whether this line has had a field, a label or a bracket.
  bool line_used_ = false;
  bool row_open_ = false;
  bool has_fields_ = false;
  bool board_ends_ = false;
  /// The text of a field that is not in the source as it stands.
  std::string folded_field_;
};

}  // namespace gridsmith::io
