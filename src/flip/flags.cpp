#include "flip/flags.hpp"

#include "flip/answer.hpp"
#include "flip/check.hpp"
#include "flip/formats/shape_text.hpp"
#include "flip/kit/generate.hpp"
#include "flip/output/game_writer.hpp"
#include "flip/puzzle.hpp"
#include "flip/read.hpp"
#include "flip/scene/make_scene.hpp"
#include "io/shell_word.hpp"
#include "io/text.hpp"
#include "puzzle/scene_builder.hpp"

namespace gridsmith::flip {
namespace {

using Kind = Question::Kind;

constexpr OptionSpec kPatternOption{
    "--pattern", "NAME or ROWS",
    "What a press changes, in place of D: plus, x, square, knight, neighbours, lines, or steps as in 010/110/000"};
constexpr OptionSpec kStatesOption{"--states", "K",
                                   "A light holds 0 to K-1, and steps wrap round; 2 to 255, default 2"};
constexpr OptionSpec kTargetOption{"--target", "off|on|same|N",
                                   "Every light ends at 0, at 1, at any one value, or at N; default off"};
constexpr OptionSpec kTargetFileOption{"--target-file", "FILE", "A grid of the values to reach"};
constexpr OptionSpec kSymbolsOption{"--symbols", "CHARS", "The characters for states 0, 1 and so on"};
constexpr OptionSpec kHoleOption{"--hole", "CHAR", "The character of a cell with no light and no button; default _"};

constexpr OptionSpec kOptions[] = {
    {"--distance", "D", "Give or override the reach of a press; 1 is Lights Out"},
    kPatternOption,
    {"--torus", "", "Wrap round both edges"},
    kStatesOption,
    kTargetOption,
    kTargetFileOption,
    kSymbolsOption,
    kHoleOption,
    {"--size", "N or RxC", "The board for --all-on, --nullity or --quiet-patterns; no file is read"},
    {"--all-on", "", "Start from the fully lit board of --size"},
    {"--many", "", "Several boards, split by empty lines or one a line; the answers come in order"},
    {"--count", "", "Only the number of solutions, or with --fewest of the shortest ones"},
    {"--all", "", "That number and each solution as a grid, in ascending order; at most 10^6"},
    {"--quiet-patterns", "", "Sets of presses that change nothing, and generate all such sets"},
    {"--nullity", "", "Only the number k of quiet patterns; for a prime K, a solvable board has K^k solutions"},
    {"--explain", "", "After Impossible, a count and the lights that prove it, with weights if K > 2"},
    {"--output-format", "contest|grid|pbm",
     "The presses as a list, a grid or a bitmap; default pbm for a .pbm output, else contest"},
    kFewestOption,
};
constexpr OptionSpec kRecipeOptions[] = {
    {"--distance", "D", "The reach of a press; default drawn, but 1 for --presses or a side above 20"},
    kPatternOption,
    {"--torus", "", "Presses wrap round both edges"},
    kStatesOption,
    kTargetOption,
    {"--target-file", "FILE", "A grid of the values to reach, which also gives the size and the holes"},
    {"--like", "FILE", "Take the size and holes, or the buttons and target, of this game"},
    kSymbolsOption,
    kHoleOption,
    {"--presses", "K", "A board proved to need exactly K presses"},
    {"--unique", "", "With --presses: exactly one shortest solution"},
    {"--symmetry", "mirror|turn", "The board is its own left-right mirror image, or its own half turn"},
    {"--levels", "N", "N different boards, as --many reads them"},
};

constexpr std::pair<std::string_view, Kind> kKindFlags[] = {{"--nullity", Kind::nullity},
                                                            {"--quiet-patterns", Kind::quiet_patterns},
                                                            {"--all", Kind::all},
                                                            {"--count", Kind::count}};

}  // namespace

ReadOptions read_options_of(const Settings& settings) {
  settings.forbid_together("--pattern", "--distance");
  settings.forbid_together("--target", "--target-file");
  ReadOptions given{.torus = settings.has("--torus")};
  if (const auto distance = settings.number("--distance", kDistanceRule)) given.shape = Diamond{*distance};
  if (const auto pattern = settings.text("--pattern")) given.shape = parse_pattern(io::normalised(*pattern));
  if (settings.text("PUZZLE") == kPuzzle.alias) given.usual_shape = Diamond{1};
  if (const auto states = settings.number("--states", {"a number of states", 2, kMaxStates}))
    given.style.states = static_cast<unsigned>(*states);
  given.style.symbols = settings.text("--symbols");
  given.style.hole = settings.text("--hole");
  if (const auto target = settings.text("--target")) given.target = parse_target(io::normalised(*target));
  if (const auto path = settings.text("--target-file")) given.target_file = io::InputFile{*path};
  return given;
}

namespace {

/// The flag that asks for something other than one solution, or an empty one.
std::pair<std::string_view, Kind> kind_of(const Settings& settings) {
  std::pair<std::string_view, Kind> chosen{"", Kind::presses};
  for (const auto& [flag, kind] : kKindFlags) {
    if (!settings.has(flag)) continue;
    settings.forbid_together(chosen.first, flag);
    chosen = {flag, kind};
  }
  return chosen;
}

Expectation expectation_of(const Settings& settings) {
  const auto [flag, kind] = kind_of(settings);
  Expectation expected{{kind, settings.has("--fewest"), settings.has("--explain")}};
  if (const std::optional<std::string> format = settings.text("--output-format"))
    expected.format = format == "pbm" ? PressFormat::bitmap : format == "grid" ? PressFormat::grid : PressFormat::list;
  if (!expected.question.needs_lights()) settings.forbid_together(flag, "--fewest");
  settings.forbid_together(flag, "--explain");
  const bool lists_grids = kind == Kind::all || kind == Kind::quiet_patterns;
  if (!lists_grids || expected.format != PressFormat::grid) settings.forbid_together(flag, "--output-format");
  if (expected.format == PressFormat::bitmap && (settings.has("--json") || settings.has("--many")))
    throw ArgumentError(std::string(settings.has("--json") ? "--json" : "--many") +
                        " cannot be used with --output-format pbm");
  return expected;
}

std::optional<Size> board_size_of(const Request& request) {
  const Settings& settings = request.settings;
  settings.forbid_together("--size", "FILE");
  settings.forbid_together("--size", "--many");
  if (settings.has("--all-on") && !settings.has("--size")) throw ArgumentError("--all-on needs --size");
  if (settings.text("--target-file") == "-" && request.file.path == "-" && !settings.has("--size"))
    throw ArgumentError("only one of the board and --target-file can be standard input");
  return settings.size("--size", kMaxSide);
}

Game game_of(const Request& request, Question question) {
  const std::optional<Size> size = board_size_of(request);
  if (size && question.needs_lights() && !request.settings.has("--all-on"))
    throw ArgumentError("--size needs --all-on, --nullity or --quiet-patterns");
  const ReadOptions given = read_options_of(request.settings);
  return size ? fully_lit(*size, given, request.note) : read_game(request.input(), given);
}

/// The answer to --nullity with --size, which needs no board.
std::optional<std::size_t> nullity_by_size(const Request& request, Question question) {
  const std::optional<Size> size = board_size_of(request);
  if (!size || question.kind != Kind::nullity) return std::nullopt;
  return nullity_at(*size, read_options_of(request.settings), request.options);
}

Proof run_solve(const Request& request, io::Output& output) {
  const Settings& settings = request.settings;
  const Expectation expected = expectation_of(settings);
  if (const std::optional<std::size_t> found = nullity_by_size(request, expected.question)) {
    write_nullity(*found, request.notation(), output);
    return Proof::complete;
  }
  const PressFormat format = expected.format_of(settings.text("--output").value_or(""));
  const AnswerRequest wanted{expected.question, {request.notation(), format}, request.note};
  if (!settings.has("--many"))
    return write_answer(game_of(request, expected.question), wanted, request.options, output);
  if (format == PressFormat::bitmap) throw ArgumentError("a bitmap holds one answer, so --many needs another --output");
  return write_answers(read_games(request.input(), read_options_of(settings)), wanted, request.options, output);
}

contest::Verdict run_check(const Request& request, const Submission& submission) {
  const Expectation expected = expectation_of(request.settings);
  if (const std::optional<std::size_t> found = nullity_by_size(request, expected.question))
    return check_nullity(*found, submission);
  if (request.settings.has("--many"))
    return check_many(read_games(request.input(), read_options_of(request.settings)), expected, submission,
                      request.options);
  return check(game_of(request, expected.question), expected, submission, request.options);
}

Scene run_show(const Request& request, const SceneRequest& wanted) {
  const Settings& settings = request.settings;
  if (const auto [flag, kind] = kind_of(settings); kind != Kind::presses) {
    const std::string gives = kind == Kind::nullity || kind == Kind::count ? " gives a number" : " gives a list";
    throw ArgumentError(std::string(flag) + gives + ", not a picture; use it with solve");
  }
  if (settings.has("--many")) throw ArgumentError("show draws one board; use --many with solve");
  if (settings.has("--output-format") && !wanted.answer)
    throw ArgumentError("show takes --output-format only to read an --answer; the name after -o picks the picture");
  if (const std::optional<Size> size = settings.size("--size", kMaxSide)) require_drawable(size->area());
  const Expectation expected = expectation_of(settings);
  return make_scene(game_of(request, expected.question), expected, wanted, request.options);
}

/// The game whose size, holes or buttons the new boards take, if there is one.
std::optional<Setup> model_of(const Request& request, ReadOptions given) {
  const Settings& settings = request.settings;
  settings.forbid_together("--like", "--size");
  given.usual_shape = Diamond{1};
  std::optional<Setup> model;
  if (const std::optional<std::string> path = settings.text("--like")) {
    Input like{{*path}, {}, request.note};
    // These two formats cannot always be told from the text.
    const std::optional<std::string> format = settings.text("--format");
    if (like.format() == io::Format::unstated && (format == "grid" || format == "tatham"))
      like.stated_format = format_named(*format);
    model = read_game(like, given).setup;
  } else if (given.target_file) {
    model = setup_of_target(given, request.note);
  }
  const std::optional<Size> size = settings.size("--size", kMaxSide);
  if (model && size && size != model->grid) settings.reject("--size", "the size of the target");
  return model;
}

Recipe recipe_of(const Request& request, const ReadOptions& given, std::uint64_t seed) {
  const Settings& settings = request.settings;
  settings.forbid_together("--presses", "--density");
  const std::optional<std::string> symmetry = settings.text("--symmetry");
  Recipe recipe{.family = settings.text("--family"),
                .size = settings.size("--size", kMaxSide).value_or(Recipe{}.size),
                .distance = settings.number("--distance", kDistanceRule),
                .torus = given.torus,
                .pattern = settings.has("--pattern") ? given.shape : std::nullopt,
                .states = given.style.state_count(),
                .target = given.target.value_or(All{}),
                .like = model_of(request, given),
                .density = settings.density("--density"),
                .presses = settings.number("--presses", {"a number of presses"}),
                .unique = settings.has("--unique"),
                .seed = seed};
  if (symmetry) recipe.symmetry = symmetry == "mirror" ? Symmetry::mirror : Symmetry::turn;
  return recipe;
}

BoardStyle style_for(const Request& request, const Recipe& recipe) {
  if (recipe.like && recipe.like->system.button_rule() != nullptr && !request.settings.has("--format"))
    return {io::Format::json};
  const Size size = recipe.like ? recipe.like->light_layout() : recipe.size;
  if (recipe.pattern) return request.board_style("the contest format holds no pattern");
  return request.board_style(size.rows == size.columns ? "" : "the contest format holds only square boards");
}

/// The flags that `solve` needs for what the written games do not say.
std::string flags_to_solve(const Request& request, std::span<const Game> games, BoardStyle style) {
  const Settings& settings = request.settings;
  std::string flags = request.format_flag(style) + (games.size() > 1 ? " --many" : "");
  if (has_buttons(games.front()) || style.format == io::Format::tatham) return flags;
  if (style.format != io::Format::contest && !settings.has("--pattern"))
    flags += " --distance " + std::to_string(distance_of(games.front()).value());
  if (settings.has("--torus")) flags += " --torus";
  for (const std::string flag : {"--pattern", "--states", "--target", "--target-file", "--symbols", "--hole"})
    if (const std::optional<std::string> value = settings.text(flag))
      flags += " " + flag + " " + io::shell_word(*value);
  return flags;
}

std::string run_gen(const Request& request, std::uint64_t seed, io::Output& output) {
  const ReadOptions given = read_options_of(request.settings);
  const Recipe recipe = recipe_of(request, given, seed);
  const BoardStyle style = style_for(request, recipe);
  const std::uint64_t count = request.settings.number("--levels", {"a number of levels", 1, kMaxLevels}).value_or(1);
  const std::vector<Game> games = generate_games(recipe, static_cast<std::size_t>(count), request.options);
  write_games(games, style, given.style, request.options, output);
  return flags_to_solve(request, games, style);
}

}  // namespace

constinit const PuzzleFlags kFlags{
    .puzzle = kPuzzle,
    .options = kOptions,
    .recipe_options = kRecipeOptions,
    .solve = run_solve,
    .check = run_check,
    .make_scene = run_show,
    .families = families,
    .generate = run_gen,
};

}  // namespace gridsmith::flip
