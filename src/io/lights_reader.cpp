#include "io/lights_reader.hpp"

#include <algorithm>
#include <utility>

#include "io/errors.hpp"
#include "io/option_name.hpp"
#include "io/parse/alphabet.hpp"
#include "io/parse/board_parser.hpp"
#include "io/parse/light_buffer.hpp"
#include "io/survey/dots.hpp"
#include "io/text.hpp"

namespace gridsmith::io {
namespace {

Alphabet choose_alphabet(Cursor& cursor, const LightStyle& style, Format format) {
  Alphabet alphabet(style);
  FoldedLines folded;
  if (alphabet.may_use_dots())
    if (const auto lit = find_lit_among_dots(Lines(cursor, folded), alphabet.hole(), format != Format::grid))
      alphabet.use_dots(*lit);
  return alphabet;
}

/// `style`, without its symbols unless one of the lines in view is a row of them.
LightStyle style_in_use(Cursor& cursor, const LightStyle& style) {
  const Alphabet alphabet(style);
  if (alphabet.in_numbers()) return style;
  const Splitter splitter(alphabet, ",;|/[](){}'");
  FoldedLines folded;
  Lines lines(cursor, folded);
  while (const std::optional<Line> line = lines.next_filled())
    if (const Widths widths = splitter.measure(line->text);
        2 * widths.good_fields > widths.fields &&
        line->text.find_first_not_of(std::string(alphabet.hole()) + " \t,;") != std::string_view::npos)
      return style;
  const bool hole_is_digit = consists_of(alphabet.hole(), "0123456789");
  return {alphabet.states(), std::nullopt, hole_is_digit ? std::nullopt : style.hole};
}

/// What to tell whoever gave a game of another format, which this start of a text shows; otherwise empty.
std::string advice_on_format(std::string_view start) {
  constexpr std::size_t kEnoughBytes = 256;
  start = start.substr(0, kEnoughBytes);
  if (start.find(R"("lights")") != std::string_view::npos || start.find(R"("buttons")") != std::string_view::npos)
    return "; for a game of buttons, give " + option_name("format", "json");
  const std::string_view size = start.substr(0, start.find_first_of(":#"));
  const bool has_size = size.find('x') != std::string_view::npos && consists_of(size, "0123456789xcr` \t\r\n");
  if (has_size && size.size() + 1 < start.size() && consists_of(start.substr(size.size() + 1, 1), "0123456789abcdef"))
    return "; for a game ID of Simon Tatham's Flip, give " + option_name("format", "tatham");
  return "";
}

}  // namespace

class LightsParser {
 public:
  LightsParser(Cursor& cursor, const LightStyle& style, Format format, bool many, std::uint64_t most_side,
               Listener listener, Isa isa)
      : most_side_(most_side),
        alphabet_(choose_alphabet(cursor, style, format)),
        parser_(cursor, alphabet_, {format, {most_side, most_side * most_side, 2, true}, many, isa},
                std::move(listener)),
        lights_(alphabet_.states()),
        chose_dots_(!style.symbols && !alphabet_.in_numbers()) {}

  std::optional<Lights> next() {
    if (!parser_.begin_board()) return std::nullopt;
    std::optional<std::uint64_t> distance;
    if (parser_.has_header()) {
      const auto side = static_cast<std::size_t>(parser_.read_header({"the side N", 1, most_side_}));
      parser_.expect({side, side});
      distance = parser_.read_header({"the distance D"});
    }
    remark_if_zero_is_lit();
    const Size size = parser_.read_cells(
        [this](const Token& field, Cell cell, std::uint64_t most) { return take(field, cell, most); });
    return Lights{lights_.take_cells(size), lights_.take_holes(size), distance, parser_.start().line};
  }

 private:
  std::uint64_t take(const Token& field, Cell cell, std::uint64_t most) {
    std::optional<std::uint8_t> state = alphabet_.state_of_field(field.text);
    if (!state && first_character(field.text).bytes == field.text.size()) state = learn(field.text);
    if (!state) return take_packed_row(field, cell);
    lights_.append(*state);
    return 1 + (takes_digits_as_bits() ? parser_.take_plain_run(true, most, lights_.bits()) : 0);
  }

  std::uint64_t take_packed_row(const Token& field, Cell cell) {
    if (!alphabet_.is_packed(field.text)) parser_.fail_cell(field, cell);
    parser_.expect_packed_row(field, cell);
    std::size_t cells = takes_digits_as_bits() ? lights_.append_binary(field.text) : 0;
    for (std::string_view rest = field.text.substr(cells); !rest.empty(); ++cells) {
      const auto [code, bytes] = contest::first_character(rest.data(), rest.size());
      std::optional<std::uint8_t> state = alphabet_.state_of(code);
      if (!state) state = learn(rest.substr(0, bytes));
      if (!state)
        parser_.fail_cell({field.kind, rest, {field.position.line, field.position.column + cells}}, {cell.row, cells});
      lights_.append(*state);
      rest.remove_prefix(bytes);
    }
    return cells;
  }

  std::optional<std::uint8_t> learn(std::string_view character) {
    if (!alphabet_.learn(character)) return std::nullopt;
    remark_if_zero_is_lit();
    return 1;
  }

  void remark_if_zero_is_lit() {
    if (chose_dots_ && alphabet_.state_of('0') == 1 && !parser_.remarks().has(Remark::zero_is_lit))
      parser_.remarks().add(Remark::zero_is_lit, parser_.start(),
                            "read \".\" as off and \"0\" as on; for another meaning, use " + option_name("symbols") +
                                " or " + option_name("hole"));
  }

  [[nodiscard]] bool takes_digits_as_bits() const { return lights_.in_bits() && alphabet_.in_numbers(); }

  std::uint64_t most_side_;
  Alphabet alphabet_;
  BoardParser parser_;
  LightBuffer lights_;
  bool chose_dots_;
};

unsigned LightStyle::state_count() const { return Alphabet(*this).states(); }

struct LightsReader::State {
  explicit State(Source& source) : cursor(source) {}

  Cursor cursor;
  std::string advice = advice_on_format(cursor.ahead(1));
  std::optional<LightsParser> parser;
};

LightsReader::LightsReader(Source& source, Format format, const LightStyle& style, Boards boards, std::size_t most_side,
                           Listener listener, Isa isa)
    : state_(std::make_unique<State>(source)) {
  state_->parser.emplace(state_->cursor, style, format, boards == Boards::many, most_side, std::move(listener), isa);
}

LightsReader::~LightsReader() = default;

std::optional<Lights> LightsReader::next() {
  try {
    return state_->parser->next();
  } catch (const InputError& error) {
    if (state_->advice.empty()) throw;
    throw InputError(error.what() + state_->advice);
  }
}

Lights read_state_grid(Source& source, const LightStyle& style, std::size_t most_side, Listener listener) {
  Cursor cursor(source);
  LightsParser parser(cursor, style_in_use(cursor, style), Format::grid, false, most_side, std::move(listener),
                      best_isa());
  return *parser.next();
}

}  // namespace gridsmith::io
