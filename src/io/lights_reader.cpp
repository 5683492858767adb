#include "io/lights_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "io/parse/alphabet.hpp"
#include "io/parse/board_parser.hpp"
#include "io/parse/board_template.hpp"
#include "io/parse/light_buffer.hpp"
#include "io/survey/dots.hpp"
#include "io/survey/words.hpp"

namespace gridsmith::io {
namespace {

/// Whether one of the lines in view is a row of the alphabet's symbols.
bool shows_symbols(Lines lines, const Alphabet& alphabet) {
  const Splitter splitter(&alphabet, false, ",;|/[](){}'");
  const std::string no_lights = std::string(alphabet.hole()) + " \t,;";
  while (const std::optional<Line> line = lines.next_filled())
    if (splitter.measure(line->text).is_mostly_cells() && !consists_of(line->text, no_lights)) return true;
  return false;
}

Alphabet choose_alphabet(Cursor& cursor, const LightStyle& style, const Layout& layout) {
  FoldedLines folded;
  const Lines lines(cursor, folded);
  Alphabet alphabet(style);
  if (layout.is_target && style.symbols && !shows_symbols(lines, alphabet)) {
    const bool hole_is_digit = consists_of(alphabet.hole(), "0123456789");
    alphabet = Alphabet({alphabet.states(), std::nullopt, hole_is_digit ? std::nullopt : style.hole});
  }
  if (alphabet.may_use_dots())
    if (const auto lit = find_lit_among_dots(lines, alphabet.hole(), layout.many)) alphabet.use_dots(*lit);
  return alphabet;
}

BoardRules rules_for(const Layout& layout, std::uint64_t most_side) {
  const std::uint64_t cells = layout.size ? std::uint64_t{layout.size->rows} * layout.size->columns : 0;
  return {std::max(most_side, cells), most_side * most_side, 2, true};
}

}  // namespace

class LightsParser {
 public:
  LightsParser(Source& source, const Layout& layout, const LightStyle& style, std::uint64_t most_side,
               Listener listener, Isa isa)
      : cursor_(source),
        side_rule_{"the side N", 1, most_side},
        stated_size_(layout.size),
        alphabet_(choose_alphabet(cursor_, style, layout)),
        light_words_(alphabet_.describe()),
        parser_(cursor_, &alphabet_, layout, rules_for(layout, most_side), std::move(listener), isa),
        lights_(alphabet_.states()),
        chose_dots_(!style.symbols && !alphabet_.in_numbers()) {}

  std::optional<Lights> next() {
    if (!parser_.begin_board()) return std::nullopt;
    const std::optional<std::uint64_t> distance = read_header();
    const Size size = shaped(parser_.read_cells(
        light_words_, [this](const Token& field, Cell cell, std::uint64_t most) { return take(field, cell, most); }));
    if (chose_dots_ && alphabet_.state_of('0') == 1)
      cursor_.fail(parser_.start(), two_readings(reading("\".\" for off and \"0\" for on", option("symbols", ".0")),
                                                 reading("\"0\" for off and \".\" for a hole", option("hole", "."))));
    last_size_ = size;
    return Lights{lights_.take_cells(size), lights_.take_holes(size), distance, parser_.start().line};
  }

  void append_repeats(std::vector<std::uint8_t>& cells) {
    // A template is trusted once the parser has read two boards in a row that have it.
    const std::optional<BoardTemplate> before = std::exchange(template_, last_template());
    if (template_ && template_ == before) parser_.count_boards(template_->read(cursor_, cells));
    constexpr std::size_t kBytesForEachCell = 4;
    constexpr std::size_t kOtherBytes = 256;
    const std::size_t most_bytes =
        std::min(last_size_.area(), Cursor::kMostAhead / 16) * kBytesForEachCell + kOtherBytes;
    text_offset_ = cursor_.offset();
    text_ = cursor_.ahead(most_bytes).substr(0, most_bytes);
  }

 private:
  [[nodiscard]] std::optional<BoardTemplate> last_template() const {
    const std::uint64_t length = cursor_.offset() - text_offset_;
    if (length > text_.size() || !alphabet_.in_numbers() || consists_of(alphabet_.hole(), "0123456789"))
      return std::nullopt;
    const auto text = std::string_view(text_).substr(0, static_cast<std::size_t>(length));
    return BoardTemplate::of(text, header_digits_, last_size_.area(), alphabet_.states());
  }

  std::uint64_t read_header_number(const NumberRule& rule) {
    const std::uint64_t number = parser_.read_header(rule);
    header_digits_ += std::to_string(number).size();
    return number;
  }

  /// Returns D, if there is one.
  std::optional<std::uint64_t> read_header() {
    header_digits_ = 0;
    if (!parser_.form().has_header()) return std::nullopt;
    const auto rows = static_cast<std::size_t>(read_header_number(side_rule_));
    if (parser_.form().start == Form::Start::size_header) {
      parser_.expect({rows, static_cast<std::size_t>(read_header_number({"the width", 1, side_rule_.highest}))});
      return std::nullopt;
    }
    parser_.expect({rows, rows});
    return read_header_number({"the distance D"});
  }

  /// The stated size, if the board as it is written has that size, or is a flat list of so many lights.
  [[nodiscard]] Size shaped(Size written) const {
    const Size size = stated_size_.value_or(written);
    const bool is_flat = written.rows == 1 || written.columns == 1;
    if (written == size || (is_flat && written.area() == size.area())) return size;
    const std::string sides = fmt::format("{}x{}", size.rows, size.columns);
    cursor_.fail(parser_.start(), fmt::format("expected a {} board or one row of {}, found a {}x{} board", sides,
                                              count_of(size.area(), "light"), written.rows, written.columns) +
                                      advice("; the size is that of " + option("size")));
  }

  std::uint64_t take(const Token& field, Cell cell, std::uint64_t most) {
    std::optional<std::uint8_t> state = alphabet_.state_of_field(field.text);
    if (!state && parser_.form().syntax.kind == Syntax::Kind::list && is_null(field.text)) state = kHole;
    if (!state && first_character(field.text).bytes == field.text.size() && alphabet_.learn(field.text)) state = 1;
    if (!state) return take_packed_row(field, cell);
    lights_.append(*state);
    return 1 + (takes_digits_as_bits() ? parser_.take_plain_run({.only_bits = true}, most, lights_.bits()).numbers : 0);
  }

  std::uint64_t take_packed_row(const Token& field, Cell cell) {
    if (!alphabet_.is_packed(field.text)) parser_.fail_cell(field, cell);
    parser_.expect_packed_row(field, cell);
    std::size_t cells = takes_digits_as_bits() ? lights_.append_binary(field.text) : 0;
    for (std::string_view rest = field.text.substr(cells); !rest.empty(); ++cells) {
      const auto [code, bytes] = contest::first_character(rest.data(), rest.size());
      std::optional<std::uint8_t> state = alphabet_.state_of(code);
      if (!state && alphabet_.learn(rest.substr(0, bytes))) state = 1;
      if (!state)
        parser_.fail_cell({field.kind, rest, {field.position.line, field.position.column + cells}}, {cell.row, cells});
      lights_.append(*state);
      rest.remove_prefix(bytes);
    }
    return cells;
  }

  [[nodiscard]] bool takes_digits_as_bits() const { return lights_.in_bits() && alphabet_.in_numbers(); }

  Cursor cursor_;
  NumberRule side_rule_;
  std::optional<Size> stated_size_;
  Alphabet alphabet_;
  std::string light_words_;
  BoardParser parser_;
  LightBuffer lights_;
  bool chose_dots_;
  /// Of the last board. `text_` holds the bytes from `text_offset_` on, where the board before it ended.
  Size last_size_;
  std::size_t header_digits_ = 0;
  std::string text_;
  std::uint64_t text_offset_ = 0;
  std::optional<BoardTemplate> template_;
};

unsigned LightStyle::state_count() const { return Alphabet(*this).states(); }

LightsReader::LightsReader(Source& source, const Layout& layout, const LightStyle& style, std::size_t most_side,
                           Listener listener, Isa isa)
    : parser_(std::make_unique<LightsParser>(source, layout, style, most_side, std::move(listener), isa)) {}

LightsReader::~LightsReader() = default;

std::optional<Lights> LightsReader::next() { return parser_->next(); }

void LightsReader::append_repeats(std::vector<std::uint8_t>& cells) { parser_->append_repeats(cells); }

Lights read_state_grid(Source& source, const LightStyle& style, std::optional<Size> size, std::size_t most_side,
                       Listener listener) {
  const Layout layout{.format = Format::grid, .size = size, .is_target = true};
  LightsParser parser(source, layout, style, most_side, std::move(listener), best_isa());
  return *parser.next();
}

}  // namespace gridsmith::io
