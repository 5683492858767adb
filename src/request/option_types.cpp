#include "request/option_types.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "core/bits.hpp"
#include "core/memory.hpp"
#include "io/text.hpp"

namespace gridsmith::type {
namespace {

std::optional<std::uint64_t> whole_in(const io::Value& value) {
  return value.string() != nullptr ? io::parse_number(io::normalised(*value.string())) : value.whole();
}

std::optional<Pair> pair_in(const Given& given, std::string_view text, std::string_view marks) {
  if (given.value.size() != 2) return parse_pair(text, marks);
  const std::optional<std::uint64_t> first = whole_in(given.value[0]);
  const std::optional<std::uint64_t> second = whole_in(given.value[1]);
  return first && second ? std::optional(Pair(*first, *second)) : std::nullopt;
}

/// libc++ has no from_chars for a double, and strtod takes more than decimals.
std::optional<double> parse_decimal(const std::string& text) {
  if (text.find_first_of("-.0123456789") != 0 || text.find('x') != std::string::npos) return std::nullopt;
  char* end = nullptr;
  const double number = std::strtod(text.c_str(), &end);
  return end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

std::uint64_t read_cell(const Given& row, std::size_t column, const RowRules& rules) {
  const io::Value cell = row.value[column];
  if (cell.is_null() && rules.takes_null) return Rows::kNull;
  const std::optional<std::uint64_t> number = cell.flag() != nullptr ? *cell.flag() : whole_in(cell);
  if (!number) row[column].reject(rules.range.describe());
  if (!rules.range.holds(*number)) row[column].reject(rules.range.describe(), rules.advice);
  return *number;
}

void read_row(const Given& row, const RowRules& rules, std::span<std::uint64_t> cells) {
  if (!row.value.is_list() || row.value.size() != cells.size())
    row.reject("a row of " + io::count_of(cells.size(), "cell") + ", as the first is");
  const io::Value::Wholes* wholes = row.value.wholes();
  for (std::size_t column = 0; column < cells.size(); ++column) {
    const std::int64_t plain = wholes != nullptr ? wholes->numbers[column] : -1;
    const bool is_plain = plain >= 0 && rules.range.holds(static_cast<std::uint64_t>(plain));
    cells[column] = is_plain ? static_cast<std::uint64_t>(plain) : read_cell(row, column, rules);
  }
}

}  // namespace

std::optional<Pair> parse_pair(std::string_view text, std::string_view marks) {
  const std::size_t mark = text.find_first_of(marks);
  if (mark == std::string_view::npos) return std::nullopt;
  const auto first = io::parse_number(text.substr(0, mark));
  const auto second = io::parse_number(text.substr(std::min(text.size(), text.find_first_not_of(' ', mark + 1))));
  if (!first || !second) return std::nullopt;
  return Pair(*first, *second);
}

bool Flag::read(const Given& given, const OptionSpec& /*spec*/) {
  if (given.value.flag() == nullptr) given.reject_type("true or false");
  return *given.value.flag();
}

std::string Text::read(const Given& given, const OptionSpec& spec) {
  if (!spec.takes_only_choices()) {
    if (given.value.string() == nullptr) given.reject_type("a string");
    return *given.value.string();
  }
  if (std::ranges::count(spec.choices(), given.word()) == 0) given.reject(spec.value);
  return given.word();
}

std::uint64_t Whole::read(const Given& given, const OptionSpec& spec) {
  if (given.value.string() == nullptr && !given.value.real()) given.reject_type(spec.range.describe());
  const std::optional<std::uint64_t> number = whole_in(given.value);
  if (!number || !spec.range.holds(*number)) given.reject(spec.range.describe());
  return *number;
}

double Seconds::read(const Given& given, const OptionSpec& /*spec*/) {
  const std::optional<double> seconds = given.value.real() ? given.value.real() : parse_decimal(given.word());
  if (!seconds || !std::isfinite(*seconds) || *seconds < 0) given.reject("a number of seconds, 0 or more");
  return *seconds;
}

Pair TwoWholes::read(const Given& given, const OptionSpec& /*spec*/) {
  const std::optional<Pair> pair = pair_in(given, given.word(), ",");
  if (!pair) given.reject("two whole numbers with a comma between them");
  return *pair;
}

Cell Square::read(const Given& given, const OptionSpec& spec) {
  const auto [row, column] = TwoWholes::read(given, spec);
  return {saturated_size(row) - given.origin, saturated_size(column) - given.origin};
}

Size Sides::read(const Given& given, const OptionSpec& spec) {
  constexpr std::string_view kTimes = "\u00d7";
  std::string text = given.word();
  if (const std::size_t mark = text.find(kTimes); mark != std::string::npos) text.replace(mark, kTimes.size(), "x");
  const std::uint64_t side = whole_in(given.value).value_or(0);
  const auto [rows, columns] = pair_in(given, text, "x").value_or(Pair(side, side));
  const std::size_t most_side = saturated_size(spec.range.highest);
  if (rows == 0 || columns == 0 || rows > most_side || columns > most_side)
    given.reject(fmt::format("N or RxC, with sides from 1 to {}", most_side));
  return {saturated_size(rows), saturated_size(columns)};
}

Density Share::read(const Given& given, const OptionSpec& /*spec*/) {
  const std::optional<double> real = given.value.real();
  const std::optional<Density> share = Density::parse(real ? fmt::format("{:.9f}", *real) : given.word());
  if (!share) given.reject("a share from 0 to 1 with up to 9 decimals, or a percentage such as 30%");
  return *share;
}

Grid<std::uint64_t> Rows::read(const Given& given, const OptionSpec& spec) {
  return read_grid(given, {spec.range, io::Document::kMostBytes});
}

Grid<std::uint64_t> RowsWithNulls::read(const Given& given, const OptionSpec& spec) {
  return read_grid(given, {.range = spec.range, .most_side = io::Document::kMostBytes, .takes_null = true});
}

Grid<std::uint64_t> read_grid(const Given& given, const RowRules& rules) {
  std::vector<std::uint64_t> cells;
  const Size size = read_rows(given, rules, [&](auto row) { cells.insert(cells.end(), row.begin(), row.end()); });
  return Grid<std::uint64_t>::from_values(size, std::move(cells));
}

Size read_rows(const Given& given, const RowRules& rules,
               const std::function<void(std::span<const std::uint64_t>)>& take) {
  if (given.value.size() == 0) given.reject("a list of rows, with one cell at least");
  const bool is_flat = !given.value[0].is_list();
  const Size size = is_flat ? Size{1, given.value.size()} : Size{given.value.size(), given.value[0].size()};
  if (size.columns == 0) given[0].reject("a row with one cell at least");
  if (std::max(size.rows, size.columns) > rules.most_side)
    given.fail(given.label + ": a side may be " + std::to_string(rules.most_side) + " at most");
  std::vector<std::uint64_t> cells(size.columns);
  for (std::size_t row = 0; row < size.rows; ++row) {
    read_row(is_flat ? given : given[row], rules, cells);
    take(cells);
  }
  return size;
}

io::Value rows_value(Size size, const std::function<std::uint64_t(Cell)>& cell_at) {
  if (size.area() > io::Document::kMostBytes / 2)
    throw LimitError("a problem file may take 256 MiB at most; write this board as a grid");
  require_memory(static_cast<double>(size.area()) * 2 * sizeof(std::int64_t), "this problem file");
  io::Value::List rows;
  for (std::size_t row = 0; row < size.rows; ++row) {
    io::Value::Wholes cells{std::vector<std::int64_t>(size.columns)};
    for (std::size_t column = 0; column < size.columns; ++column) {
      const std::uint64_t cell = cell_at({row, column});
      cells.numbers[column] = cell == Rows::kNull ? io::Value::Wholes::kNull : static_cast<std::int64_t>(cell);
    }
    rows.emplace_back(std::move(cells));
  }
  return rows;
}

}  // namespace gridsmith::type
