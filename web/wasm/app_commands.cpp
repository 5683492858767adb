#include "app_commands.hpp"

#include <fmt/ranges.h>

#include "even/read.hpp"
#include "flip/flags.hpp"
#include "flip/formats/shape_text.hpp"
#include "flip/output/game_writer.hpp"
#include "io/json_object.hpp"
#include "knight/read.hpp"
#include "view/render.hpp"

namespace gridsmith::web {
namespace {

using std::to_string;

/// The viewer holds the whole board, and an overview of it on one canvas.
constexpr std::size_t kMostCells = std::size_t{1} << 20;
constexpr std::size_t kLongestSide = 4096;
constexpr std::size_t kMostBoards = 1000;

void require_cells(std::size_t cells) {
  if (cells > kMostCells)
    throw LimitError("the app takes boards of at most " + to_string(kMostCells) +
                     " cells (1024 x 1024); the gridsmith command takes larger ones");
}

void require_size(Size size) {
  if (std::max(size.rows, size.columns) > kLongestSide)
    throw LimitError("the app takes sides of at most " + to_string(kLongestSide) +
                     "; the gridsmith command takes longer ones");
  require_cells(size.area());
}

/// Commas between cells, and slashes between rows.
template <typename Spell>
std::string rows_text(Size size, Spell spell) {
  std::string text;
  for (std::size_t index = 0; index < size.area(); ++index) {
    if (index != 0) text += index % size.columns == 0 ? '/' : ',';
    text += spell(index);
  }
  return text;
}

template <typename Value>
std::string rows_text(Size size, std::span<const Value> values) {
  return rows_text(size, [&](std::size_t index) { return to_string(values[index]); });
}

void add_board(io::JsonObject& json, const Grid<std::uint64_t>& grid) {
  require_size(grid.size());
  json.add_text("board", rows_text(grid.size(), grid.values()));
}

void write_knight(const Request& request, io::Output& output) {
  const Settings& settings = request.settings;
  const knight::Problem problem =
      knight::read_problem(request.input(), {settings.number("--time", knight::kTimeRule), settings.cell("--start")});
  io::JsonObject json(output, "knight");
  add_board(json, problem.periods);
  json.add_text("time", to_string(problem.time));
  json.add_text("start", fmt::format("{},{}", problem.start.row + 1, problem.start.column + 1));
  if (const auto leap = settings.pair("--leap")) json.add_text("leap", fmt::format("{},{}", leap->first, leap->second));
  if (const auto path = settings.cell("--path")) {
    require_on_board("path", *path, problem.periods.size());
    json.add_text("path", fmt::format("{},{}", path->row + 1, path->column + 1));
  }
  json.finish();
}

void write_even(const Request& request, io::Output& output) {
  io::JsonObject json(output, "even");
  add_board(json, even::read_coins(request.input(), even::Goal::any, require_cells));
  json.finish();
}

void add_rule(io::JsonObject& json, const flip::GridRule& rule) {
  if (const auto* diamond = std::get_if<flip::Diamond>(&rule.shape))
    json.add_text("distance", to_string(diamond->distance));
  if (const auto* pattern = std::get_if<flip::Pattern>(&rule.shape)) json.add_text("pattern", flip::name_of(*pattern));
  if (const auto* stencil = std::get_if<flip::Stencil>(&rule.shape)) {
    std::string rows = rows_text(stencil->size(), stencil->values());
    std::erase(rows, ',');
    json.add_text("pattern", rows);
  }
  if (rule.torus) json.add_text("torus", "1");
}

void add_rule(io::JsonObject& json, const flip::ButtonRule& rule) {
  std::vector<std::string> buttons;
  for (const auto& lights : rule.buttons) buttons.push_back(fmt::to_string(fmt::join(lights, ",")));
  json.add_text("buttons", fmt::to_string(fmt::join(buttons, "/")));
}

void write_flip_board(const flip::Setup& setup, std::span<const std::uint8_t> lights, io::Output& output) {
  const Size layout = setup.light_layout();
  if (setup.grid) require_size(layout);
  require_cells(lights.size());
  io::JsonObject json(output, "flip");
  json.add_text(
      "board", rows_text(layout, [&](std::size_t light) {
        return setup.is_hole({light / layout.columns, light % layout.columns}) ? "_" : to_string(lights[light]);
      }));
  json.add_text("states", to_string(setup.system.states()));
  if (const flip::GridRule* rule = setup.system.grid_rule()) {
    add_rule(json, *rule);
  } else {
    add_rule(json, *setup.system.button_rule());
    if (setup.grid) json.add_text("grid", "1");
  }
  if (const auto* values = std::get_if<flip::Values>(&setup.target)) {
    json.add_text("goal", rows_text<std::uint8_t>(layout, *values));
  } else {
    const auto* all = std::get_if<flip::All>(&setup.target);
    json.add_text("target", all != nullptr ? to_string(all->value) : "same");
  }
  json.finish();
}

flip::Game read_flip(const Request& request) {
  flip::Game game = flip::read_game(request.input(), flip::read_options_of(request.settings));
  if (game.setup.grid) require_size(*game.setup.grid);
  return game;
}

void write_flip(const Request& request, io::Output& output) {
  if (!request.settings.has("--many")) {
    const flip::Game game = read_flip(request);
    return write_flip_board(game.setup, game.lights.values(), output);
  }
  std::size_t written = 0;
  for (const flip::Series& series : flip::read_games(request.input(), flip::read_options_of(request.settings)))
    for (std::size_t board = 0; board < series.size(); ++board) {
      if (written++ == kMostBoards)
        return request.note("the app lists only the first " + to_string(kMostBoards) + " boards");
      write_flip_board(series.setup, series.board(board).values(), output);
    }
}

int run_read(const cli::Invocation& invocation) {
  const std::string_view name = invocation.puzzle.name;
  const auto write = name == "knight" ? write_knight : name == "flip" ? write_flip : write_even;
  invocation.write_output([&](io::Output& output) { write(invocation.request("FILE"), output); });
  return 0;
}

int run_scene(const cli::Invocation& invocation) {
  const bool board_only = invocation.settings.has("--board-only");
  const Size whole{kLongestSide, kLongestSide};
  SceneRequest wanted{
      .usual_window = whole, .largest_window = whole, .animated = !board_only, .board_only = board_only};
  if (const auto path = invocation.settings.text("--answer")) wanted.answer = io::InputFile{*path};
  const Scene scene = invocation.flags().make_scene(invocation.request("FILE"), wanted);
  invocation.write_output([&](io::Output& output) { output.write(view::scene_json(scene)); });
  return scene.unproved ? cli::ExitCodes{}.out_of_time : 0;
}

int run_reach(const cli::Invocation& invocation) {
  const flip::Setup setup = read_flip(invocation.request("FILE")).setup;
  const Size buttons = setup.button_layout();
  flip::Values steps(setup.system.lights());
  for (const flip::Change& change : setup.system.changes(buttons.rows / 2 * buttons.columns + buttons.columns / 2))
    steps[change.light] = static_cast<std::uint8_t>(change.steps);
  invocation.write_output([&](io::Output& output) {
    io::JsonObject json(output, "flip");
    json.add_text("board", rows_text<std::uint8_t>(setup.light_layout(), steps));
    json.finish();
  });
  return 0;
}

constexpr cli::Operand kOperands[] = {cli::kFileOperand};
constexpr OptionSpec kOptions[] = {
    cli::kFormatOption, cli::kBudgetOption, {"--answer", "FILE", ""}, {"--board-only", "", ""}};

constexpr cli::Command app_command(std::string_view name, int (*run)(const cli::Invocation&)) {
  return {.name = name,
          .summary = "",
          .description = "",
          .examples = {},
          .operands = kOperands,
          .options = kOptions,
          .puzzle_options = &PuzzleFlags::options,
          .run = run};
}

constexpr cli::Command kRead = app_command("read", run_read);
constexpr cli::Command kScene = app_command("scene", run_scene);
constexpr cli::Command kReach = app_command("reach", run_reach);

}  // namespace

constinit const std::array<const cli::Command*, 3> kAppCommands{&kRead, &kScene, &kReach};

}  // namespace gridsmith::web
