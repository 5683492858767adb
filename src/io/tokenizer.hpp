#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/isa.hpp"
#include "io/bit_buffer.hpp"
#include "io/cursor.hpp"
#include "io/text.hpp"

namespace gridsmith::io {

struct Token {
  enum class Kind { field, row_end, end };

  Kind kind = Kind::end;
  /// Without its quotes. It lasts until the tokenizer's next call.
  std::string_view text;
  Position position;
};

/// The title lines skipped so far.
struct Titles {
  std::uint64_t lines = 0;
  /// The last one's start, quoted, and its place.
  std::string last;
  Position position;
  /// Its cells, if all but the first are numbers, as in "NaN,3,1"; otherwise 0.
  std::uint64_t row_like_cells = 0;
};

/// Splits text as people and spreadsheets save it into fields. Every puzzle's input comes through here.
class Tokenizer {
 public:
  enum class Layout {
    free,  ///< A line break is white space, and there are no row_end tokens.
    rows,  ///< A row_end follows each line that has fields, and a tab separates cells as a comma does.
  };

  Tokenizer(Source& source, Layout layout, Isa isa);

  [[nodiscard]] Token next();

  /// Right after a field: takes up to `most` further fields, as long as they are plain numbers (0 or 1 if `only_bits`),
  /// appends their parities and returns how many it took. It may always stop early.
  [[nodiscard]] std::uint64_t take_plain_run(bool only_bits, std::uint64_t most, BitBuffer& parities);

  [[nodiscard]] const Titles& titles() const { return titles_; }
  [[nodiscard]] const Cursor& cursor() const { return cursor_; }

 private:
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

  [[nodiscard]] bool starts_title();
  void skip_title();
  [[nodiscard]] bool skip_separator(Gap& gap);
  [[nodiscard]] std::string_view read_field();
  /// The character that starts `text`, which is `offset` columns on. Fails if it is not UTF-8.
  [[nodiscard]] Character character_at(std::string_view text, std::size_t offset) const;
  /// The bytes of that character if it is a blank, or else 0.
  [[nodiscard]] std::size_t blank_bytes(std::string_view text, std::size_t offset) const;
  void join(const Joint& joint, Position position);

  Cursor cursor_;
  Layout layout_;
  Isa isa_;
  Titles titles_;
  bool seen_field_ = false;
  bool row_open_ = false;
  Joint last_joint_;
};

}  // namespace gridsmith::io
