#include <nanobind/stl/string.h>

#include "arguments.hpp"
#include "core/memory.hpp"
#include "flip/check.hpp"
#include "flip/kit/generate.hpp"
#include "flip/result.hpp"
#include "flip/scene/make_scene.hpp"
#include "flip_games.hpp"

namespace gridsmith::python {
namespace {

struct FlipBoard {
  flip::Game game;

  [[nodiscard]] bool on_grid() const { return game.setup.grid.has_value(); }
  [[nodiscard]] std::size_t cells() const { return game.setup.system.lights(); }
};

struct FlipSolver {
  flip::Setup setup;
  flip::Engine solver = setup.engine();
};

nb::object from_counts(std::optional<ValueGrid> counts, bool on_grid) {
  if (!counts) return nb::none();
  if (counts->is_packed() && on_grid) return to_array<std::uint8_t>(counts->bits());
  const Size layout = counts->size();
  return to_array<std::uint8_t>(std::move(*counts).values(), on_grid ? shape_of(layout) : Shape{layout.columns});
}

/// (proved, best presses, lower bound, proof).
nb::tuple from_result(flip::Result result, bool on_grid) {
  const std::optional<FewestReport>& fewest = result.fewest;
  return nb::make_tuple(
      !fewest || fewest->found == fewest->lower_bound, from_counts(std::move(result.presses), on_grid),
      fewest ? nb::cast(fewest->lower_bound) : nb::none(), from_counts(std::move(result.proof), on_grid));
}

flip::Question question_of(bool fewest, bool explain) { return {flip::Question::Kind::presses, fewest, explain}; }

nb::tuple solve_game(const flip::Game& game, const flip::Engine& engine, flip::Question question,
                     const nb::tuple& run) {
  const SharedBudget budget(to_options(run));
  return from_result(without_gil([&] { return find_result(engine, game.lights, question, budget); }),
                     game.setup.grid.has_value());
}

nb::tuple solve_flip(const FlipBoard& board, bool fewest, bool explain, const nb::tuple& run) {
  return solve_game(board.game, board.game.setup.engine(), question_of(fewest, explain), run);
}

nb::tuple check_flip(const FlipBoard& board, const nb::tuple& output, bool as_grid, bool fewest, bool explain,
                     const nb::tuple& run) {
  const Options options = to_options(run);
  flip::Expectation expected{question_of(fewest, explain)};
  if (as_grid) expected.format = flip::PressFormat::grid;
  const Submission submission{to_file(output)};
  return from_verdict(without_gil([&] { return flip::check(board.game, expected, submission, options); }));
}

nb::object draw_flip(const FlipBoard& board, bool fewest, bool explain) {
  return draw([&](const SceneRequest& wanted, const Options& options) {
    return flip::make_scene(board.game, {question_of(fewest, explain)}, wanted, options);
  });
}

flip::Values to_lights(const flip::Setup& setup, nb::handle value) {
  const Shape shape = light_shape(setup);
  const Numbers lights(value, "lights", shape.size());
  require_shape(lights, "lights", shape);
  return lights.bytes({0, setup.system.states() - 1});
}

nb::tuple solve_prepared(const FlipSolver& self, nb::handle lights, bool fewest, bool explain, const nb::tuple& run) {
  flip::Game game{self.setup, self.setup.on_lights(to_lights(self.setup, lights))};
  const nb::tuple result = solve_game(game, self.solver, question_of(fewest, explain), run);
  return nb::make_tuple(result, FlipBoard{std::move(game)});
}

Shape with_first(std::size_t count, Shape shape) {
  shape.insert(shape.begin(), count);
  return shape;
}

nb::tuple solve_many(const FlipSolver& self, nb::handle value, bool fewest, const nb::tuple& run) {
  const Options options = to_options(run);
  const Shape shape = light_shape(self.setup);
  const Numbers boards(value, "boards", shape.size() + 1);
  const std::size_t count = boards.shape().front();
  if (count != 0) require_shape(boards, "boards", shape);
  const Range states{0, self.setup.system.states() - 1};
  const std::optional<std::span<const std::uint8_t>> unchecked = boards.unchecked_bytes();
  const flip::Values checked = unchecked ? flip::Values() : boards.bytes(states);
  flip::Batch batch;
  try {
    batch = without_gil([&] { return self.solver.solve_many(unchecked.value_or(checked), fewest, Context(options)); });
  } catch (const ArgumentError&) {
    // If a light is at fault, this names it.
    static_cast<void>(boards.bytes(states));
    throw;
  }
  return nb::make_tuple(to_array<bool>(std::move(batch.solvable), {count}),
                        to_array<bool>(std::move(batch.proved), {count}),
                        to_array<std::uint8_t>(std::move(batch.presses), with_first(count, button_shape(self.setup))));
}

nb::object from_press_sets(const flip::Setup& setup, const std::vector<flip::Values>& sets) {
  require_memory(2 * static_cast<double>(sets.size()) * static_cast<double>(setup.system.buttons()), "this array");
  flip::Values joined;
  joined.reserve(sets.size() * setup.system.buttons());
  for (const flip::Values& set : sets) joined.insert(joined.end(), set.begin(), set.end());
  return to_array<std::uint8_t>(std::move(joined), with_first(sets.size(), button_shape(setup)));
}

/// Bases and exponents.
nb::list count_solutions(const FlipSolver& self, nb::handle value, bool fewest, const nb::tuple& run) {
  const Options options = to_options(run);
  const flip::Values lights = to_lights(self.setup, value);
  const flip::Count count = without_gil([&] {
    return fewest ? self.solver.count_fewest(lights, Context(options)) : self.solver.count(lights, Context(options));
  });
  nb::list powers;
  for (const auto& [base, exponent] : count.factors) powers.append(nb::make_tuple(base, exponent));
  return powers;
}

nb::object all_solutions(const FlipSolver& self, nb::handle value, bool fewest, const nb::tuple& run) {
  const Options options = to_options(run);
  const flip::Values lights = to_lights(self.setup, value);
  return from_press_sets(self.setup, without_gil([&] {
                           return fewest ? self.solver.all_fewest(lights, Context(options))
                                         : self.solver.all(lights, Context(options));
                         }));
}

nb::object quiet_patterns(const FlipSolver& self, const nb::tuple& run) {
  const Options options = to_options(run);
  return from_press_sets(self.setup, without_gil([&] { return self.solver.quiet_patterns(Context(options)); }));
}

std::size_t nullity(const FlipSolver& self, const nb::tuple& run) {
  const Options options = to_options(run);
  return without_gil([&] { return self.solver.nullity(Context(options)); });
}

nb::list from_games(const std::vector<flip::Game>& games) {
  nb::list problems;
  for (const flip::Game& game : games) problems.append(from_game(game));
  return problems;
}

std::vector<flip::Game> read_each(const Input& input, const flip::ReadOptions& completion, bool many) {
  if (!many) return {flip::read_game(input, completion)};
  std::vector<flip::Game> games;
  for (const flip::Series& series : flip::read_games(input, completion))
    for (std::size_t index = 0; index < series.size(); ++index)
      games.emplace_back(flip::Game{series.setup, series.board(index)});
  return games;
}

nb::list read_flip(const nb::tuple& file, bool many, const nb::dict& given, const nb::tuple& run) {
  const Options options = to_options(run);
  const Input input = to_input(file, given["format"], options);
  flip::ReadOptions completion{.shape = to_shape(given["distance"], given["pattern"]),
                               .usual_shape = flip::Diamond{},
                               .torus = nb::cast<bool>(given["torus"]),
                               .style = {to_states(given["states"]), to_optional_text(given["symbols"], "symbols"),
                                         to_optional_text(given["hole"], "hole")},
                               .target = to_target(given["target"], flip::kMaxStates, {})};
  if (!given["target_file"].is_none()) completion.target_file = to_file(nb::tuple(given["target_file"]));
  return from_games(without_gil([&] { return read_each(input, completion, many); }));
}

flip::Symmetry to_symmetry(nb::handle value) {
  const std::optional<std::string> name = to_optional_text(value, "symmetry");
  if (!name) return flip::Symmetry::none;
  if (name != "mirror" && name != "turn") throw ArgumentError(R"(symmetry: expected "mirror" or "turn")");
  return name == "mirror" ? flip::Symmetry::mirror : flip::Symmetry::turn;
}

nb::list generate_flip(nb::handle levels, const nb::dict& given, const nb::tuple& run) {
  const Options options = to_options(run);
  const auto count = static_cast<std::size_t>(to_number(levels, "levels", {1, flip::kMaxLevels}));
  const Size size = to_optional_size(given["size"], flip::kMaxSide).value_or(flip::Recipe{}.size);
  const unsigned states = to_states(given["states"]).value_or(2);
  const std::optional<flip::Shape> shape = to_shape(given["distance"], given["pattern"]);
  flip::Recipe recipe{.family = to_optional_text(given["family"], "family"),
                      .size = size,
                      .distance = to_optional_number(given["distance"], "distance"),
                      .torus = nb::cast<bool>(given["torus"]),
                      .pattern = given["pattern"].is_none() ? std::nullopt : shape,
                      .states = states,
                      .target = to_target(given["target"], states, shape_of(size)).value_or(flip::All{}),
                      .density = to_optional_density(given["density"]),
                      .presses = to_optional_number(given["presses"], "presses"),
                      .unique = nb::cast<bool>(given["unique"]),
                      .symmetry = to_symmetry(given["symmetry"]),
                      .seed = to_number(given["seed"], "seed")};
  if (recipe.presses && recipe.density) throw ArgumentError("give either presses or density");
  if (!given["like"].is_none()) recipe.like = nb::cast<const FlipBoard&>(given["like"]).game.setup;
  return from_games(without_gil([&] { return flip::generate_games(recipe, count, options); }));
}

nb::tuple rule_of(const FlipSolver& self) {
  nb::list rule(from_game(flip::Game{self.setup, {self.setup.light_layout(), self.setup.system.states()}}));
  const std::optional<Size>& grid = self.setup.grid;
  rule[0] = grid ? nb::object(nb::make_tuple(grid->rows, grid->columns)) : nb::cast(self.setup.system.lights());
  return nb::tuple(rule);
}

}  // namespace

void bind_flip(nb::module_& module) {
  const auto make_board = [](FlipBoard* self, const nb::tuple& parts) { new (self) FlipBoard{to_game(parts)}; };
  nb::class_<FlipBoard>(module, "FlipBoard")
      .def("__init__", make_board)
      .def("__setstate__", make_board)
      .def("__getstate__", [](const FlipBoard& board) { return from_game(board.game); })
      .def_prop_ro("on_grid", &FlipBoard::on_grid)
      .def_prop_ro("cells", &FlipBoard::cells)
      .def("solve", solve_flip)
      .def("check", check_flip)
      .def("draw", draw_flip);

  const auto make_solver = [](FlipSolver* self, const nb::tuple& rule) { new (self) FlipSolver{to_setup(rule)}; };
  nb::class_<FlipSolver>(module, "FlipSolver")
      .def("__init__", make_solver)
      .def("__setstate__", make_solver)
      .def("__getstate__", rule_of)
      .def("solve", solve_prepared)
      .def("solve_many", solve_many)
      .def("count", count_solutions)
      .def("all", all_solutions)
      .def("quiet_patterns", quiet_patterns)
      .def("nullity", nullity);
  module.def("read_flip", read_flip);
  module.def("generate_flip", generate_flip);
}

}  // namespace gridsmith::python
