#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "gridsmith/grid.hpp"
#include "io/tokenizer.hpp"

namespace gridsmith::io {

enum class Format { contest, grid, pbm };

/// Takes a remark for the user that is not an error.
using NoteSink = std::function<void(std::string_view)>;

struct NumberRule {
  /// Such as "a period".
  std::string_view what;
  std::uint64_t lowest = 0;
  std::uint64_t highest = std::numeric_limits<std::uint64_t>::max();

  /// Such as "a period (1 to 30)".
  [[nodiscard]] std::string describe() const;
  [[nodiscard]] std::optional<std::uint64_t> parse(std::string_view text) const;
};

struct BoardLimits {
  std::uint64_t side = 0;
  std::uint64_t cells = 0;
};

/// Reads a board in the contest or the grid format, to the end of its source. Memory is taken only as cells arrive.
/// For the contest format, first read the header's numbers and call `expect`. Every fault throws InputError.
class BoardReader {
 public:
  BoardReader(Source& source, Format format, BoardLimits limits, NoteSink note, Isa isa = best_isa());

  [[nodiscard]] bool has_header() const { return format_ == Format::contest; }
  [[nodiscard]] std::uint64_t read_header(const NumberRule& rule);
  void expect(Size size);
  /// For a caller that has taken the cells too through `read_header`: demands the end of the file.
  void read_end(std::string_view after);

  /// Passes each number to `take`, row by row.
  Size read_numbers(const NumberRule& rule, const std::function<void(std::uint64_t)>& take);

  /// Passes the numbers' parities to `take`, row by row with no padding; zeros fill the last word.
  /// The rule is either 0 to 1, for which a grid's row may be written 01101, or 0 to at least 10^18 - 1.
  Size read_parities(const NumberRule& rule, const std::function<void(std::span<const Word>)>& take);

  /// As `read_parities`, into a grid.
  [[nodiscard]] BitGrid read_parity_grid(const NumberRule& rule);

 private:
  /// Takes the cell in a field, and up to `most` after it. Returns how many it took in all.
  using TakeCells = std::function<std::uint64_t(const Token& field, Cell cell, std::uint64_t most)>;

  Size read_cells(const NumberRule& rule, const TakeCells& take);
  void note_titles() const;
  void read_counted_cells(const NumberRule& rule, const TakeCells& take);
  void read_rows(const NumberRule& rule, const TakeCells& take);
  [[nodiscard]] std::uint64_t take_packed_row(const NumberRule& rule, const Token& field, Cell cell, BitBuffer& bits);
  [[nodiscard]] std::uint64_t parse_cell(const NumberRule& rule, const Token& field, Cell cell) const;
  void check_limits(Size size, Position position) const;
  [[noreturn]] void fail(const Token& found, std::string_view expected) const;

  Tokenizer tokenizer_;
  Format format_;
  BoardLimits limits_;
  NoteSink note_;
  Size size_;
  Position last_header_;
  /// Set while the current row is a packed one, after which no field may come.
  bool packed_row_ = false;
};

}  // namespace gridsmith::io
