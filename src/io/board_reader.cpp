#include "io/board_reader.hpp"

#include <fmt/format.h>

#include <utility>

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

Size BoardReader::read_numbers(const NumberRule& rule, const std::function<void(std::uint64_t)>& take) {
  BoardParser& parser = state_->parser;
  return parser.read_cells(rule.describe(), [&](const Token& field, Cell cell, std::uint64_t /*most*/) {
    take(parser.parse_cell(rule, field, cell));
    return 1;
  });
}

Size BoardReader::read_parities(const NumberRule& rule, const std::function<void(std::span<const Word>)>& take) {
  BoardParser& parser = state_->parser;
  BitBuffer bits;
  const Size size = parser.read_cells(rule.describe(), [&](const Token& field, Cell cell, std::uint64_t most) {
    if (!bits.full_words().empty()) take(bits.full_words());
    bits.drop_full_words();
    bits.append(parser.parse_cell(rule, field, cell) % 2, 1);
    return 1 + parser.take_plain_run(false, most, bits);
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
