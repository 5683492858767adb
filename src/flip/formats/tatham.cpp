// An ID is WxH:MATRIX,GRID. Both parts are hexadecimal, high bit first. Bit i W H + j of MATRIX says that cell i flips
// cell j. A saved game is lines of KEY:LENGTH:VALUE.
#include <algorithm>
#include <charconv>
#include <functional>

#include "flip/formats/game_text.hpp"
#include "flip/games/games.hpp"
#include "io/text.hpp"

namespace gridsmith::flip {
namespace {

struct TathamGame {
  Size size;
  std::vector<std::vector<std::size_t>> buttons = {};
  Values lights = {};

  [[nodiscard]] Settings members() const {
    const Setup setup{System(ButtonRule{lights.size(), buttons}), All{}, size, {}, find_game("tatham")};
    Settings stated = rule_of(setup);
    stated.set(kLightsMember.name, lights_value(setup, setup.on_lights(lights)));
    return stated;
  }
};

class TathamReader : public GameText {
 public:
  using GameText::GameText;

  TathamGame read_game() { return text_.substr(offset_).starts_with("SAVEFILE:") ? read_saved_game() : read_id(); }

 private:
  /// In a web address it may be escaped.
  bool take(std::string_view mark, std::string_view escaped = {}) {
    for (const std::string_view spelling : {mark, escaped}) {
      if (spelling.empty() || !io::equals_ignoring_case(text_.substr(offset_, spelling.size()), spelling)) continue;
      offset_ += spelling.size();
      return true;
    }
    return false;
  }

  void expect(std::string_view mark, std::string_view escaped, std::string_view what) {
    if (!take(mark, escaped)) document_.expected(offset_, what);
  }

  std::size_t read_number(const io::NumberRule& rule) {
    return static_cast<std::size_t>(document_.read_number(offset_, rule));
  }

  Size read_size(std::string_view what) {
    const std::size_t start = offset_;
    const std::size_t columns = read_number({what, 1, kMaxSide});
    const std::size_t rows = take("x") ? read_number({"the height", 1, kMaxSide}) : columns;
    if (!take("c")) take("r");
    if (std::uint64_t{rows} * columns > kMaxLights)
      document_.fail(start, "a game may have at most " + std::to_string(kMaxLights) + " lights");
    return {rows, columns};
  }

  /// Calls `take_bit` with the index of each bit that is set.
  void read_hex_bits(std::uint64_t bits, const std::string& part, const std::function<void(std::uint64_t)>& take_bit) {
    const std::uint64_t digits = (bits + 3) / 4;
    for (std::uint64_t index = 0; index < digits; ++index, ++offset_) {
      const std::string_view digit = text_.substr(offset_, 1);
      unsigned value = 0;
      if (std::from_chars(digit.data(), digit.data() + digit.size(), value, 16).ec != std::errc())
        document_.expected(offset_, "hexadecimal digit " + std::to_string(index + 1) + " of the " + part + "'s " +
                                        std::to_string(digits));
      for (unsigned bit = 0; bit < 4; ++bit) {
        if ((value >> (3 - bit) & 1) == 0) continue;
        if (4 * index + bit >= bits) document_.fail(offset_, "the " + part + " has a bit past its end");
        take_bit(4 * index + bit);
      }
    }
  }

  TathamGame read_description(Size size) {
    // The buttons grow with the text, so a size that the ID does not live up to takes no memory.
    TathamGame game{size};
    const std::uint64_t cells = size.area();
    read_hex_bits(cells * cells, "matrix", [&](std::uint64_t bit) {
      game.buttons.resize(static_cast<std::size_t>(bit / cells) + 1);
      game.buttons.back().push_back(static_cast<std::size_t>(bit % cells));
    });
    game.buttons.resize(size.area());
    expect(",", "%2c", "a comma after the matrix");
    game.lights.resize(size.area());
    read_hex_bits(cells, "grid", [&](std::uint64_t bit) { game.lights[static_cast<std::size_t>(bit)] = 1; });
    return game;
  }

  TathamGame read_id() {
    constexpr std::string_view kPage = "flip.html#";
    const std::string_view word = text_.substr(offset_, text_.find_first_of(" \t\r\n", offset_) - offset_);
    if (const std::size_t page = word.find(kPage); page != std::string_view::npos) offset_ += page + kPage.size();
    const Size size = read_size("a game ID such as 3x3:d074191263c3246c0f098,b00");
    if (const std::size_t mark = offset_; take("#", "%23"))
      document_.fail(
          mark, "an ID with # holds a random seed, not a board; copy the one with a colon, from Specific or Game ID");
    expect(":", "%3a", "a colon after the size");
    TathamGame game = read_description(size);
    const std::size_t end = offset_;
    if (has_more() && offset_ == end) document_.expected(end, "the end of the ID");
    return game;
  }

  /// Leaves the offset at the value.
  std::string_view read_key() {
    constexpr std::size_t kKeyWidth = 8;
    const std::string_view key = text_.substr(offset_, kKeyWidth);
    offset_ += key.size();
    expect(":", "", "a colon after a name of 8 characters");
    static_cast<void>(read_number({"a length"}));
    expect(":", "", "a colon after the length");
    return key.substr(0, key.find(' '));
  }

  void make_move(TathamGame& game) {
    expect("m", "", "a move such as M0,2");
    const std::size_t column = read_number({"a column", 0, game.size.columns - 1});
    expect(",", "", "a comma after the column");
    const std::size_t row = read_number({"a row", 0, game.size.rows - 1});
    for (const std::size_t light : game.buttons[row * game.size.columns + column]) game.lights[light] ^= 1;
  }

  TathamGame read_saved_game() {
    std::optional<Size> size;
    std::optional<TathamGame> game;
    // The moves after these have been undone. Solve only marks cells, but counts as a move.
    std::optional<std::size_t> moves_left;
    for (; has_more(); offset_ = std::min(text_.find_first_of("\r\n", offset_), text_.size())) {
      const std::size_t start = offset_;
      const std::string_view key = read_key();
      const bool is_move = key == "MOVE" || key == "SOLVE" || key == "RESTART";
      if ((key == "DESC" && !size) || (is_move && (!game || !moves_left)))
        document_.fail(start, "this line comes too early");
      if (key == "GAME") expect("flip", "", "a saved game of Flip");
      if (key == "CPARAMS") size = read_size("a size such as 5x5");
      if (key == "DESC") game = read_description(*size);
      if (key == "STATEPOS") moves_left = read_number({"a position", 1, text_.size()}) - 1;
      if (!is_move || *moves_left == 0) continue;
      --*moves_left;
      if (key == "MOVE") make_move(*game);
      if (key == "RESTART") game = read_description(*size);
    }
    if (!game || moves_left != 0U) document_.expected(offset_, "the rest of the saved game");
    return std::move(*game);
  }
};

}  // namespace

std::vector<Settings> read_tatham_games(const io::InputFile& file, bool many) {
  TathamReader reader(file);
  return reader.read_each("game", many, [&] { return reader.read_game().members(); });
}

}  // namespace gridsmith::flip
