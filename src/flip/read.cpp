#include "flip/read.hpp"

#include <array>
#include <cstdio>
#include <utility>

#include "contest/characters.hpp"
#include "core/memory.hpp"
#include "flip/formats/game_maker.hpp"
#include "io/option_name.hpp"
#include "io/pbm.hpp"

namespace gridsmith::flip {
namespace {

using Boards = io::LightsReader::Boards;

std::string whole_text(io::Source& source) {
  std::string text;
  std::array<char, 1 << 16> block{};
  while (const std::size_t count = source.read(block)) {
    // The text, its growth and the buttons that it lists.
    constexpr double kBytesPerByte = 8;
    if (text.size() + count > text.capacity())
      require_memory(kBytesPerByte * static_cast<double>(text.size()), "this game");
    text.append(block.data(), count);
  }
  return text;
}

/// A game of buttons starts with a brace, and one pasted from a page may start with a code fence.
bool may_hold_object(const io::Source& source) {
  const int first = std::ungetc(std::fgetc(source.stream()), source.stream());
  return first == '{' || first == '`';
}

/// A C initialiser such as {{1, 0}, {0, 1}} starts with a brace too, but not with a key.
bool is_object(TextCursor cursor) {
  if (!cursor.text.substr(cursor.offset).starts_with('{'))
    return cursor.text.find(R"("buttons")") != std::string_view::npos;
  ++cursor.offset;
  return !cursor.skip_blanks() ||
         std::string_view("{0123456789").find(cursor.text[cursor.offset]) == std::string_view::npos;
}

/// Calls `take` with each board, as io::Lights or as a ButtonGame.
template <typename Take>
void read_boards(const Input& input, const ReadOptions& given, Boards boards, Take take) {
  io::Source source(input.file);
  io::Format format = input.format();
  const auto read_lights = [&](io::Source& text, io::Format text_format) {
    io::LightsReader reader(text, text_format, given.style, boards, kMaxSide, input.listener());
    while (std::optional<io::Lights> lights = reader.next()) take(std::move(*lights));
  };
  if (format == io::Format::unstated && may_hold_object(source)) format = io::Format::json;
  if (format == io::Format::pbm) return take(io::Lights{io::read_pbm_board(source, kMaxSide, input.listener())});
  if (format != io::Format::json && format != io::Format::tatham) return read_lights(source, format);

  const io::InputFile file{input.file.path, whole_text(source)};
  TextCursor cursor{source.name(), *file.text};
  if (const std::string wide = contest::describe_wide_text(cursor.text.data(), cursor.text.size()); !wide.empty())
    cursor.fail(0, "expected UTF-8 text, found " + wide);
  cursor.skip_blanks();
  if (format == io::Format::json && !is_object(cursor)) {
    io::Source list(file);
    return read_lights(list, input.text_format());
  }
  for (bool more = true; more;) {
    take(format == io::Format::json ? read_json_game(cursor, given.style.states) : read_tatham_id(cursor));
    more = cursor.skip_blanks();
    if (more && boards == Boards::one)
      cursor.fail(cursor.offset, "more follows the game; for several, give " + io::option_name("many"));
  }
}

}  // namespace

Game read_game(const Input& input, const ReadOptions& given) {
  const GameMaker maker(given, input.note);
  std::optional<Game> game;
  read_boards(input, given, Boards::one, [&](auto board) { game = maker.make(std::move(board)); });
  return std::move(game).value();
}

std::vector<Series> read_games(const Input& input, const ReadOptions& given) {
  const GameMaker maker(given, input.note);
  std::vector<Series> games;
  read_boards(input, given, Boards::many, [&](auto board) { maker.append(std::move(board), games); });
  return games;
}

Game fully_lit(Size size, const ReadOptions& given, const io::NoteSink& note) {
  Setup setup = GameMaker(given, note).setup_for(size);
  ValueGrid lights(size, setup.system.states(), 1);
  return {std::move(setup), std::move(lights)};
}

Setup setup_of_target(const ReadOptions& given, const io::NoteSink& note) {
  const GameMaker maker(given, note);
  return maker.make(maker.target_grid().value()).setup;
}

std::size_t nullity_at(Size size, const ReadOptions& given, const Options& options) {
  ReadOptions without_file = given;
  without_file.target_file.reset();
  return GameMaker(without_file, {}).setup_for(size).engine().nullity(Context(options));
}

}  // namespace gridsmith::flip
