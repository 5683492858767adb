#include "io/board_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "io/parse/board_parser.hpp"
#include "io/text.hpp"

namespace gridsmith::io {

std::string describe_bound(std::uint64_t bound) {
  const std::string digits = std::to_string(bound);
  const bool long_power_of_ten =
      digits.size() > 6 && digits[0] == '1' && digits.find_first_not_of('0', 1) > digits.size();
  return long_power_of_ten ? fmt::format("10^{}", digits.size() - 1) : digits;
}

std::string NumberRule::describe() const {
  if (highest == std::numeric_limits<std::uint64_t>::max()) return fmt::format("{} ({} or more)", what, lowest);
  if (lowest == highest) return fmt::format("{} ({})", what, lowest);
  return fmt::format("{} ({} {} {})", what, lowest, highest == lowest + 1 ? "or" : "to", describe_bound(highest));
}

std::optional<std::uint64_t> NumberRule::parse(std::string_view text) const {
  const std::optional<std::uint64_t> value = parse_number(text);
  return value && holds(*value) ? value : std::nullopt;
}

namespace {

// No branch depends on the length of a number, which is often a toss-up.
void decode(const PlainRun& run, std::vector<std::uint64_t>& numbers) {
  numbers.resize(static_cast<std::size_t>(run.numbers));
  std::size_t index = 0;
  std::uint64_t value = 0;
  std::uint64_t was_digit = 0;
  for (const char byte : std::string_view(run.text, run.bytes)) {
    const std::uint64_t digit = static_cast<std::uint8_t>(byte - '0');
    const std::uint64_t is_digit = digit < 10 ? 1 : 0;
    index += static_cast<std::size_t>(was_digit & ~is_digit);
    value = (10 * value + digit) & -is_digit;
    numbers[index] = value;
    was_digit = is_digit;
  }
}

}  // namespace

struct BoardReader::State {
  State(Source& source, const Layout& layout, const BoardRules& rules, Listener listener, Isa isa)
      : cursor(source), parser(cursor, nullptr, layout, rules, std::move(listener), isa) {}

  Cursor cursor;
  BoardParser parser;
};

BoardReader::BoardReader(Source& source, const Layout& layout, const BoardRules& rules, Listener listener, Isa isa)
    : state_(std::make_unique<State>(source, layout, rules, std::move(listener), isa)) {
  state_->parser.begin_board();
}

BoardReader::BoardReader(BoardReader&& other) noexcept = default;
BoardReader::~BoardReader() = default;

bool BoardReader::has_header() const { return state_->parser.form().has_header(); }
std::uint64_t BoardReader::read_header(const NumberRule& rule) { return state_->parser.read_header(rule); }
void BoardReader::expect(Size size) { state_->parser.expect(size); }
void BoardReader::read_end(std::string_view after) { state_->parser.read_end(after); }

Size BoardReader::read_numbers(const NumberRule& rule, const std::function<void(std::uint64_t)>& take, Pace pace) {
  constexpr std::uint64_t kLargestPlain = 999'999'999'999'999'999;
  constexpr std::uint64_t kLongestRun = 1024;
  const bool takes_runs = pace == Pace::in_runs && rule.holds(1) && rule.holds(kLargestPlain);
  BoardParser& parser = state_->parser;
  std::vector<std::uint64_t> numbers;
  BitBuffer parities;
  return parser.read_cells(rule.describe(), [&](const Token& field, Cell cell, std::uint64_t most) {
    take(parser.parse_cell(rule, field, cell));
    const PlainRun run =
        parser.take_plain_run({.takes_zero = rule.holds(0)}, takes_runs ? std::min(most, kLongestRun) : 0, parities);
    parities.drop_full_words();
    decode(run, numbers);
    for (const std::uint64_t number : numbers) take(number);
    return 1 + run.numbers;
  });
}

Size BoardReader::read_parities(const NumberRule& rule, const std::function<void(std::span<const Word>)>& take) {
  BoardParser& parser = state_->parser;
  BitBuffer bits;
  const Size size = parser.read_cells(rule.describe(), [&](const Token& field, Cell cell, std::uint64_t most) {
    if (!bits.full_words().empty()) take(bits.full_words());
    bits.drop_full_words();
    bits.append(parser.parse_cell(rule, field, cell) % 2, 1);
    return 1 + parser.take_plain_run({}, most, bits).numbers;
  });
  bits.close();
  take(bits.full_words());
  return size;
}

BitGrid BoardReader::read_parity_grid(const NumberRule& rule) {
  std::vector<Word> stream;
  const Size size = read_parities(
      rule, [&](std::span<const Word> words) { stream.insert(stream.end(), words.begin(), words.end()); });
  return cut_into_rows(stream, size);
}

}  // namespace gridsmith::io
