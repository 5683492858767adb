#include "flip/calls.hpp"

#include "flip/answer.hpp"
#include "flip/check.hpp"
#include "flip/counters/read.hpp"
#include "flip/formats/game_maker.hpp"
#include "flip/formats/graph_text.hpp"
#include "flip/games/naming.hpp"
#include "flip/options.hpp"
#include "flip/output/game_writer.hpp"
#include "flip/puzzle.hpp"
#include "flip/read.hpp"
#include "flip/result.hpp"
#include "flip/scene/make_scene.hpp"
#include "puzzle/scene_builder.hpp"
#include "request/problem_file.hpp"
#include "request/problem_writer.hpp"

namespace gridsmith::flip {
namespace {

using Kind = Question::Kind;

Expectation expectation_of(const Settings& settings) {
  settings.refuse_conflicts(kOptions);
  Expectation expected{{kind_of(settings), settings.is_on(kFewestOption), settings.is_on(kExplainOption)}};
  const std::optional<std::string> format = settings.get(kOutputFormatOption);
  if (!format) return expected;
  expected.format = format == "pbm" ? PressFormat::bitmap : format == "grid" ? PressFormat::grid : PressFormat::list;
  if (expected.format != PressFormat::grid)
    for (const std::string_view lists_grids : {kAllOption.name, kQuietPatternsOption.name})
      settings.forbid_together(lists_grids, kOutputFormatOption.name);
  for (const std::string_view name : {kJsonOption.name, kManyOption.name})
    if (expected.format == PressFormat::bitmap && settings.has(name))
      throw io::UsageError(io::option(name) + " cannot be used with " + io::option(kOutputFormatOption.name, "pbm"));
  return expected;
}

/// The nullity of each of many graphs. Small ones of two states, which come by the million, need no System.
void write_graph_nullities(const Request& request, io::Output& output) {
  const bool steps_itself = steps_own_node(request.settings);
  const unsigned states = style_of(request.settings).state_count();
  const Context context(request.options);
  std::vector<std::size_t> nullities;
  read_graphs(request.settings.get(kGraphOption).value(), [&](const Graph& graph) {
    const bool fits_words = states == 2 && graph.nodes <= kMostWordNodes;
    nullities.push_back(fits_words ? nullity_in_words(graph, steps_itself)
                                   : Setup{System(buttons_of(graph, steps_itself, states))}.engine().nullity(context));
  });
  for (const std::size_t nullity : nullities) write_nullity(nullity, request.notation(), output);
}

/// It has no lights if only the nullity of a rule is asked for, since the largest boards take 512 MiB.
Game asked_game(const Request& request, const StatedProblem& statement) {
  const bool is_bare = kind_of(request.settings) == Kind::nullity && !needs_board(request.settings);
  return is_bare ? Game{setup_of(statement), {}} : game_of(request, statement);
}

std::vector<Machine> asked_machines(std::span<const StatedProblem> statements, std::optional<PressFormat> format) {
  if (format == PressFormat::bitmap) throw ArgumentError("a bitmap cannot hold the presses of counters");
  return read_machines(statements);
}

Proof run_total(const Request& request, std::span<const StatedProblem> statements, io::Output& output) {
  if (!request.settings.is_on(kFewestOption))
    throw io::UsageError(io::option(kTotalOption.name) + " needs " + io::option(kFewestOption.name));
  const std::optional<FewestReport> total = has_counters(statements)
                                                ? total_of(read_machines(statements), request.options)
                                                : total_of(series_of(request, statements), request.options);
  write_total(total, request.notation(), output);
  return total ? total->announce(request.note, "press") : Proof::complete;
}

Proof run_solve(const Request& request, io::Output& output) {
  const Settings& settings = request.settings;
  const Expectation expected = expectation_of(settings);
  const PressFormat format = expected.format_of(settings.get(kOutputOption).value_or(""));
  if (format == PressFormat::bitmap && settings.is_on(kManyOption))
    throw io::UsageError("a bitmap holds one answer, so " + io::option(kManyOption.name) + " needs another " +
                         io::option(kOutputOption.name));
  if (expected.question.kind == Kind::nullity && !needs_board(settings) && settings.is_on(kManyOption)) {
    write_graph_nullities(request, output);
    return Proof::complete;
  }
  const std::vector<StatedProblem> statements = statements_of(request);
  if (settings.is_on(kTotalOption)) return run_total(request, statements, output);
  const AnswerRequest wanted{expected.question, {request.notation(), format}, request.note};
  if (has_counters(statements))
    return write_answers(asked_machines(statements, format), wanted, request.options, output);
  if (settings.is_on(kManyOption))
    return write_answers(series_of(request, statements), wanted, request.options, output);
  return write_answer(asked_game(request, statements.front()), wanted, request.options, output);
}

contest::Verdict run_check(const Request& request, const Submission& submission) {
  const Expectation expected = expectation_of(request.settings);
  const std::vector<StatedProblem> statements = statements_of(request);
  if (has_counters(statements))
    return check_many(asked_machines(statements, expected.format), expected, submission, request.options);
  if (request.settings.is_on(kManyOption))
    return check_many(series_of(request, statements), expected, submission, request.options);
  return check(asked_game(request, statements.front()), expected, submission, request.options);
}

Scene run_show(const Request& request, const SceneRequest& wanted) {
  const Settings& settings = request.settings;
  if (settings.has(kOutputFormatOption) && !wanted.answer)
    throw io::UsageError("a picture takes " + io::option(kOutputFormatOption.name) + " only to read an " +
                         io::option(kAnswerOption.name));
  if (const std::optional<Size> size = settings.get(kSizeOption)) require_drawable(size->area());
  return make_scene(game_of(request, statements_of(request).front()), expectation_of(settings), wanted,
                    request.options);
}

/// The game whose size, holes or buttons the new boards take, if there is one.
std::optional<Setup> model_of(const Request& request) {
  Request like = request;
  like.settings.set(kPuzzleMember.name, std::string(kPuzzle.alias));
  like.settings.erase(kLikeOption.name);
  if (const std::optional<std::string> path = request.settings.get(kLikeOption)) like.file = {*path};
  // The format is that of the new boards. A grid cannot always be told from its text, so that one describes both.
  if (like.settings.get(kFormatOption) != "grid" || format_of(like.file.path) != io::Format::contest ||
      like.settings.has(kLightsMember))
    like.settings.erase(kFormatOption.name);
  if (request.settings.has(kLikeOption) || request.settings.has(kLightsMember))
    return game_of(like, statements_of(like).front()).setup;

  const GameMaker maker(like.settings, request.note);
  if (maker.target_grid()) return maker.make_target().setup;
  if (like.settings.has(kHexOption) && !like.settings.has(kSizeOption) && !like.settings.has(kGameOption))
    throw io::UsageError(io::option(kHexOption.name) + " needs " + io::option(kSizeOption.name) + " or " +
                         io::option(kLikeOption.name));
  if (like.settings.has(kGameOption) || like.settings.has(kHexOption) || like.settings.has(kGraphOption))
    return maker.setup_by_size();
  return std::nullopt;
}

BoardStyle style_for(const Settings& writing, Size size, bool has_diamond, bool has_buttons) {
  if (has_buttons && !writing.has(kFormatOption)) return {io::Format::json};
  if (!has_diamond) return board_style(writing, "the contest format holds no pattern");
  return board_style(writing, size.rows == size.columns ? "" : "the contest format holds only square boards");
}

void write_stated(std::span<const Game> games, const Request& request, const Settings& writing, io::Output& output) {
  const Game& first = games.front();
  const BoardStyle style = style_for(writing, first.lights.size(), distance_of(first).has_value(), has_buttons(first));
  io::LightStyle spelling{{}, writing.get(kSymbolsOption), writing.get(kHoleOption)};
  const KnownGame* game = first.setup.game;
  const unsigned states = first.setup.system.states();
  const bool takes_games_symbols =
      !spelling.symbols && style.format == io::Format::grid && !symbols_of(game, states).empty();
  if (takes_games_symbols) spelling.symbols = game->symbols.substr(0, states);
  const auto write = [&](io::Output& boards) { write_games(games, style, spelling, request.options, boards); };
  if (has_buttons(first) || style.format == io::Format::tatham || style.format == io::Format::problem)
    return write(output);

  Settings rest = rule_of(first.setup);
  if (takes_games_symbols) rest.erase(kSymbolsOption.name);
  if (style.format == io::Format::contest) rest.erase(kDistanceOption.name);
  for (const std::string_view name : {kSymbolsOption.name, kHoleOption.name})
    if (const Given* given = writing.find(name)) rest.set(name, *given);
  // Under symbols a number may be one of them, so the target is spelt as the board is.
  if (spelling.symbols && rest.has(kTargetOption)) rest.set(kTargetOption.name, spelt_target(first.setup, spelling));
  write_titled(kCalls, writing, {style, rest, write}, request.note, output);
}

void run_gen(const Request& request, io::Output& output) {
  const Settings& settings = request.settings;
  const Recipe recipe = settings.quoting_values([&] { return recipe_of(request); });
  // So that a format that cannot hold the boards is refused before they are made.
  if (!recipe.like) static_cast<void>(style_for(settings, recipe.size, !recipe.pattern, false));
  const auto count = static_cast<std::size_t>(settings.get(kLevelsOption).value_or(1));
  const std::vector<Game> games =
      settings.quoting_values([&] { return generate_games(recipe, count, request.options); });
  const bool is_pack = settings.has(kLevelsOption) && board_style(settings).format == io::Format::problem;
  is_pack ? write_pack(games, request.options, output) : write_stated(games, request, settings, output);
  if (count > 1) request.note("to solve these boards, give " + io::option(kManyOption.name));
}

void run_convert(const Request& request, const Settings& writing, io::Output& output) {
  const std::vector<StatedProblem> statements = statements_of(request);
  if (!has_counters(statements)) return write_stated(games_of(request, statements), request, writing, output);
  for (const Machine& machine : read_machines(statements)) write_problem_file(kPuzzle, members_of(machine), output);
}

}  // namespace

Recipe recipe_of(const Request& request) {
  const Settings& settings = request.settings;
  settings.refuse_conflicts(kOptions);
  Recipe recipe{.family = settings.get(kFamilyOption),
                .size = settings.get(kSizeOption).value_or(Recipe{}.size),
                .distance = settings.get(kDistanceOption),
                .torus = settings.is_on(kTorusOption),
                .pattern = settings.get(kPatternOption),
                .like = model_of(request),
                .density = settings.get(kDensityOption),
                .unique = settings.is_on(kUniqueOption),
                .seed = seed_of(settings, request.note)};
  if (const std::optional<PressesType::Range> presses = settings.get(kPressesOption)) {
    recipe.presses = presses->least;
    recipe.most_presses = presses->most;
  }
  if (!recipe.like) {
    const GameMaker maker(settings, request.note);
    recipe.states = maker.style().state_count();
    recipe.target = maker.uniform_target();
  }
  if (const std::optional<std::string> symmetry = settings.get(kSymmetryOption))
    recipe.symmetry = symmetry == "mirror" ? Symmetry::mirror
                      : symmetry == "turn" ? Symmetry::turn
                                           : Symmetry::top_bottom;
  return recipe;
}

constinit const PuzzleCalls kCalls{
    .puzzle = kPuzzle,
    .options = kOptions,
    .board_member = kLightsMember.name,
    .needs_board = needs_board,
    .solve = run_solve,
    .check = run_check,
    .make_scene = run_show,
    .families = families,
    .generate = run_gen,
    .convert = run_convert,
    .list_games = list_games,
};

}  // namespace gridsmith::flip
