#include "even/calls.hpp"

#include "even/answer.hpp"
#include "even/check.hpp"
#include "even/options.hpp"
#include "even/puzzle.hpp"
#include "even/scene/make_scene.hpp"
#include "puzzle/scene_builder.hpp"
#include "request/problem_file.hpp"
#include "request/problem_writer.hpp"
#include "request/statement.hpp"

namespace gridsmith::even {
namespace {

StatedProblem statement_of(const Request& request) { return std::move(read_statements(kCalls, request).front()); }

Proof run_solve(const Request& request, io::Output& output) {
  const auto [settings, input] = statement_of(request);
  const std::optional<Grid<std::uint64_t>> coins = settings.get(kCoinsMember);
  if (goal_of(request) == Goal::any) {
    coins ? stream_moves(*coins, request.options, request.notation(), output)
          : stream_moves(input, request.options, request.notation(), output);
    return Proof::complete;
  }
  const Fewest fewest = solve_fewest(coins ? from_counts(*coins) : read_problem(input, Goal::fewest), request.options);
  write_fewest(fewest, request.notation(), output);
  return report_of(fewest).announce(request.note, "move");
}

contest::Verdict run_check(const Request& request, const Submission& submission) {
  const auto [settings, input] = statement_of(request);
  if (const auto coins = settings.get(kCoinsMember))
    return check(*coins, goal_of(request), submission, request.options);
  return check(input, goal_of(request), submission, request.options);
}

Scene run_show(const Request& request, const SceneRequest& wanted) {
  return make_scene(coins_of(request, require_drawable), goal_of(request), wanted, request.options);
}

/// Whether a sheet could also be read in another way, as when its first row fits as a header.
bool is_doubtful_sheet(const std::string& text) {
  try {
    static_cast<void>(read_problem({{"", text}, {.format = io::Format::grid, .by_extension = true}}, Goal::any));
    return false;
  } catch (const io::InputError&) {
    return true;
  }
}

void write_coins(const CoinStream& coins, const Request& request, const Settings& writing, io::Output& output) {
  const BoardStyle style = board_style(writing);
  if (style.format == io::Format::problem)
    return write_problem_file(kPuzzle, {{kCoinsMember.name, type::rows_value(coins.size, coins.next)}}, output);
  const auto write = [&](io::Output& board) { write_problem(coins, style, request.options, board); };
  constexpr std::size_t kMostCellsInDoubt = 1 << 16;
  if (style.format != io::Format::grid || coins.size.area() > kMostCellsInDoubt)
    return write_titled(kCalls, writing, {style, {}, write}, request.note, output);
  const std::string text = io::written_by(write);
  const Settings rest = is_doubtful_sheet(text) ? Settings{{kFormatOption.name, "grid"}} : Settings();
  write_titled(kCalls, writing, {style, rest, [&](io::Output& board) { board.write(text); }}, request.note, output);
}

void run_gen(const Request& request, io::Output& output) {
  write_coins(request.settings.quoting_values([&] { return generate(recipe_of(request), request.options); }), request,
              request.settings, output);
}

void run_convert(const Request& request, const Settings& writing, io::Output& output) {
  const Grid<std::uint64_t> coins = coins_of(request, require_drawable);
  write_coins({coins.size(), [&](Cell cell) { return coins[cell]; }}, request, writing, output);
}

}  // namespace

Goal goal_of(const Request& request) { return request.settings.is_on(kFewestOption) ? Goal::fewest : Goal::any; }

Grid<std::uint64_t> coins_of(const Request& request, void (*require_cells)(std::size_t)) {
  const auto [settings, input] = statement_of(request);
  if (std::optional<Grid<std::uint64_t>> coins = settings.get(kCoinsMember)) {
    require_cells(coins->size().area());
    return std::move(*coins);
  }
  io::Source source(input.file);
  std::vector<std::uint64_t> coins;
  const Size size = start_reading(source, input, goal_of(request)).read_numbers(kCoinCount, [&](std::uint64_t count) {
    require_cells(coins.size() + 1);
    coins.push_back(count);
  });
  return Grid<std::uint64_t>::from_values(size, std::move(coins));
}

Recipe recipe_of(const Request& request) {
  const Settings& settings = request.settings;
  return {.family = settings.get(kFamilyOption),
          .size = settings.get(kSizeOption).value_or(Recipe{}.size),
          .max_coins = settings.get(kMaxCoinsOption),
          .density = settings.get(kDensityOption),
          .seed = seed_of(settings, request.note)};
}

constinit const PuzzleCalls kCalls{
    .puzzle = kPuzzle,
    .options = kOptions,
    .board_member = kCoinsMember.name,
    .solve = run_solve,
    .check = run_check,
    .make_scene = run_show,
    .families = families,
    .generate = run_gen,
    .convert = run_convert,
};

}  // namespace gridsmith::even
