#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "gridsmith/grid.hpp"
#include "puzzle/family.hpp"
#include "request/option.hpp"

/// The types of options. Each reads its value from a flag's text, or from JSON, and rejects any other.
namespace gridsmith::type {

using Pair = std::pair<std::uint64_t, std::uint64_t>;

/// Two whole numbers around one of the `marks`.
[[nodiscard]] std::optional<Pair> parse_pair(std::string_view text, std::string_view marks);

struct Flag {
  static constexpr std::string_view kSchema = R"("type": "boolean")";
  static bool read(const Given& given, const OptionSpec& spec);
};

/// Any string, or one of the option's choices.
struct Text {
  static constexpr std::string_view kSchema = R"("type": "string")";
  static std::string read(const Given& given, const OptionSpec& spec);
};

/// Within the option's range.
struct Whole {
  static constexpr std::string_view kSchema = R"("$ref": "#/$defs/whole")";
  static std::uint64_t read(const Given& given, const OptionSpec& spec);
};

/// A finite real number, 0 or more.
struct Seconds {
  static double read(const Given& given, const OptionSpec& spec);
};

/// "A,B" or [A, B].
struct TwoWholes {
  static constexpr std::string_view kSchema = R"("$ref": "#/$defs/pair")";
  static Pair read(const Given& given, const OptionSpec& spec);
};

/// A row and a column, counted from the value's origin.
struct Square {
  static constexpr std::string_view kSchema = TwoWholes::kSchema;
  /// A row or column before the first lies off every board.
  static Cell read(const Given& given, const OptionSpec& spec);
};

/// N, "RxC" or [R, C], with sides up to the top of the option's range.
struct Sides {
  static constexpr std::string_view kSchema =
      R"("anyOf": [{"type": "integer"}, {"type": "string"}, {"$ref": "#/$defs/pair"}])";
  static Size read(const Given& given, const OptionSpec& spec);
};

/// 0.3 or "30%".
struct Share {
  static Density read(const Given& given, const OptionSpec& spec);
};

/// A list of rows, each a list of whole numbers within the option's range. A flat list is one row.
struct Rows {
  static constexpr std::string_view kSchema = R"("$ref": "#/$defs/rows")";
  /// What `read_rows` gives for a null.
  static constexpr std::uint64_t kNull = io::kGap;
  static Grid<std::uint64_t> read(const Given& given, const OptionSpec& spec);
};

struct RowsWithNulls {
  static constexpr std::string_view kSchema = R"("type": "array", "minItems": 1)";
  static Grid<std::uint64_t> read(const Given& given, const OptionSpec& spec);
};

/// A list that only other options can make sense of, so the puzzle reads it.
struct Nested {
  static constexpr std::string_view kSchema = R"("type": ["array", "string"])";
  static Given read(const Given& given, const OptionSpec& /*spec*/) { return given; }
};

struct RowRules {
  io::NumberRule range;
  std::uint64_t most_side = 0;
  bool takes_null = false;
  /// For a number past the range.
  io::Message advice = {};
};

/// Passes each row to `take`, and returns the size. True and false are 1 and 0.
Size read_rows(const Given& given, const RowRules& rules,
               const std::function<void(std::span<const std::uint64_t>)>& take);
[[nodiscard]] Grid<std::uint64_t> read_grid(const Given& given, const RowRules& rules);

/// The value that `read_rows` reads as these cells, where `cell_at` gives Rows::kNull for a null.
[[nodiscard]] io::Value rows_value(Size size, const std::function<std::uint64_t(Cell)>& cell_at);
template <typename Number>
[[nodiscard]] io::Value rows_value(const Grid<Number>& grid) {
  return rows_value(grid.size(), [&](Cell cell) { return grid[cell]; });
}

}  // namespace gridsmith::type
