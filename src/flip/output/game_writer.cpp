#include "flip/output/game_writer.hpp"

#include "core/memory.hpp"
#include "flip/options.hpp"
#include "flip/puzzle.hpp"
#include "io/pbm.hpp"
#include "io/survey/lines.hpp"
#include "io/text.hpp"
#include "request/problem_file.hpp"

namespace gridsmith::flip {
namespace {

using io::Format;

[[noreturn]] void refuse_format(std::string_view why, std::string_view better) {
  throw io::UsageError(std::string(why) + "; use " + io::option("format", better));
}

bool has_holes(const Setup& setup) { return setup.holes().count() != 0; }

/// A problem file that has a flat board, always names the states and the target, and never the puzzle.
void write_button_game(const Game& game, io::Output& output) {
  const Setup flat{game.setup.system, game.setup.target};
  const Settings rule = rule_of(flat);
  const Given* target = rule.find(kTargetOption.name);
  const io::Value::Members object{{"lights", lights_value(flat, flat.on_lights(game.lights.values()))},
                                  {"buttons", buttons_value(*flat.system.button_rule())},
                                  {"states", flat.system.states()},
                                  {"target", target != nullptr ? target->value : 0U}};
  output.write(io::Value(object).json() + "\n");
}

void write_hex_bits(const BitGrid& bits, io::Output& output) {
  std::string digits;
  unsigned digit = 0;
  const std::size_t count = bits.size().area();
  for (std::size_t bit = 0; bit < (count + 3) / 4 * 4; ++bit) {
    const bool is_set = bit < count && bits[{bit / bits.columns(), bit % bits.columns()}];
    digit = digit % 8 * 2 + (is_set ? 1 : 0);
    if (bit % 4 == 3) digits += "0123456789abcdef"[digit];
  }
  output.write(digits);
}

void write_tatham_id(const Game& game, io::Output& output) {
  const auto& [setup, lights] = game;
  const All* all = std::get_if<All>(&setup.target);
  if (setup.system.states() != 2 || !setup.grid || has_holes(setup) || all == nullptr || all->value != 0)
    refuse_format("a Tatham ID holds only a full grid with two states, whose lights must go off",
                  setup.system.button_rule() != nullptr ? "json" : "grid");
  const std::size_t cells = setup.system.lights();
  require_memory(static_cast<double>(cells) * static_cast<double>(cells) / 2, "this game ID");
  BitGrid matrix({cells, cells});
  for (std::size_t button = 0; button < cells; ++button)
    for (const Change& change : setup.system.changes(button)) matrix.set({button, change.light});
  output.write(std::to_string(setup.grid->columns) + "x" + std::to_string(setup.grid->rows) + ":");
  write_hex_bits(matrix, output);
  output.write(",");
  write_hex_bits(lights.bits(), output);
  output.write("\n");
}

/// The text of each state, as the user typed it. A mark of no width, as follows many an emoji, is no symbol.
std::vector<std::string> spellings_of(const io::LightStyle& style) {
  const std::string symbols = style.symbols.value_or("");
  std::vector<std::string> spellings;
  for (const std::string_view symbol : io::split_characters(symbols))
    if (!io::normalised(symbol).empty()) spellings.emplace_back(symbol);
  for (const unsigned states = style.state_count(); spellings.size() < states;)
    spellings.push_back(std::to_string(spellings.size()));
  return spellings;
}

/// What stands round each row and between its cells.
struct Punctuation {
  std::string_view opening;
  std::string_view between_cells;
  std::string_view closing;
  std::string_view between_rows;
};

void write_cells(const Game& game, const io::LightStyle& style, const Punctuation& marks, const Options& options,
                 io::Output& output) {
  const std::vector<std::string> spellings = spellings_of(style);
  const std::string hole = style.hole.value_or("_");
  const Size size = game.setup.light_layout();
  for (std::size_t row = 0; row < size.rows; ++row) {
    std::string line(row == 0 ? "" : marks.between_rows);
    line += marks.opening;
    const std::size_t length = game.setup.row_length(row);
    if (marks.between_cells == " ") line.append(size.columns - length, ' ');
    for (std::size_t column = 0; column < length; ++column) {
      if (column != 0) line += marks.between_cells;
      line += game.setup.is_hole({row, column}) ? hole : spellings[game.lights[{row, column}]];
    }
    output.write(line += marks.closing);
    constexpr std::size_t kRowsPerReport = 1024;
    if (options.on_progress && (row + 1) % kRowsPerReport == 0)
      options.on_progress("writing", static_cast<double>(row) / static_cast<double>(size.rows));
  }
}

void write_grid_game(const Game& game, BoardStyle style, io::LightStyle lights, const Options& options,
                     io::Output& output) {
  const Size size = game.setup.light_layout();
  lights.states = game.setup.system.states();
  if (style.format == Format::tatham) return write_tatham_id(game, output);
  if (style.format == Format::pbm) {
    if (lights.states != 2 || has_holes(game.setup) || lights.symbols)
      refuse_format("a bitmap holds only two states, with no holes or symbols", "grid");
    return io::write_pbm(output, game.lights.bits());
  }
  if (style.format == Format::json) {
    if (has_holes(game.setup) || lights.symbols) refuse_format("a nested list holds no holes or symbols", "grid");
    output.write("[");
    write_cells(game, lights, {"[", ",", "]", ","}, options, output);
    return output.write("]\n");
  }
  if (style.format == Format::contest) output.write(contest_header(size.rows, distance_of(game).value()));
  const auto light_at = [&](Cell cell) { return game.lights[cell]; };
  if (!lights.symbols && !has_holes(game.setup)) return write_rows(size, style.separator, light_at, options, output);
  write_cells(game, lights, {"", {&style.separator, 1}, "\n", ""}, options, output);
}

void write_game(const Game& game, BoardStyle style, const io::LightStyle& lights, const Options& options,
                io::Output& output) {
  if (style.format == Format::problem) {
    Settings members = rule_of(game.setup);
    members.set(kLightsMember.name, lights_value(game.setup, game.lights));
    return write_problem_file(kPuzzle, members, output);
  }
  if (!has_buttons(game) || style.format == Format::tatham)
    return write_grid_game(game, style, lights, options, output);
  if (style.format != Format::json) refuse_format("this format cannot list buttons", "json");
  write_button_game(game, output);
}

}  // namespace

std::string contest_header(std::size_t side, std::uint64_t distance) {
  return std::to_string(side) + " " + std::to_string(distance) + "\n";
}

std::optional<std::uint64_t> distance_of(const Game& game) {
  const GridRule* rule = game.setup.system.grid_rule();
  const Diamond* diamond = rule == nullptr ? nullptr : std::get_if<Diamond>(&rule->shape);
  return diamond == nullptr ? std::nullopt : std::optional(diamond->distance);
}

bool has_buttons(const Game& game) { return game.setup.system.button_rule() != nullptr; }

io::Value spelt_target(const Setup& setup, const io::LightStyle& style) {
  const std::vector<std::string> spellings = spellings_of(style);
  if (const All* all = std::get_if<All>(&setup.target)) return spellings[all->value];
  const Values* values = std::get_if<Values>(&setup.target);
  if (values == nullptr) return "same";
  const Size size = setup.light_layout();
  io::Value::List rows;
  for (std::size_t row = 0; row < size.rows; ++row) {
    std::string text;
    for (std::size_t column = 0; column < setup.row_length(row); ++column)
      text += spellings[(*values)[row * size.columns + column]];
    rows.emplace_back(std::move(text));
  }
  return rows;
}

void write_games(std::span<const Game> games, BoardStyle style, const io::LightStyle& lights, const Options& options,
                 io::Output& output) {
  if (style.format == Format::pbm && games.size() > 1) refuse_format("a bitmap holds one board", "grid");
  const bool is_one_line =
      style.format == Format::json || style.format == Format::tatham || style.format == Format::problem;
  for (const Game& game : games) {
    if (&game != games.data() && !is_one_line) output.write("\n");
    write_game(game, style, lights, options, output);
  }
}

}  // namespace gridsmith::flip
