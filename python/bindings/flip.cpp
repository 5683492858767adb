#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include "call.hpp"
#include "core/memory.hpp"
#include "flip/calls.hpp"
#include "flip/check.hpp"
#include "flip/counters/read.hpp"
#include "flip/options.hpp"
#include "flip/output/game_writer.hpp"
#include "flip/read.hpp"
#include "flip/result.hpp"
#include "flip/scene/make_scene.hpp"
#include "flip_board.hpp"
#include "values.hpp"

namespace gridsmith::python {
namespace {

using flip::Game;
using flip::Machine;

flip::Question question_of(const Call& call) {
  return {.fewest = call.settings.is_on(kFewestOption), .explain = call.settings.is_on(flip::kExplainOption)};
}

/// The first members of a Solution. `Rule` is a Setup or a Machine.
template <typename Rule, typename Counts>
nb::tuple solution_members(const Rule& rule, const flip::BasicResult<Counts>& result, nb::object proof = nb::none()) {
  const std::optional<FewestReport>& fewest = result.fewest;
  return nb::make_tuple(!fewest || fewest->found == fewest->lower_bound,
                        result.presses ? to_array(rule, *result.presses) : nb::none(),
                        fewest ? nb::cast(fewest->lower_bound) : nb::none(), std::move(proof));
}

nb::tuple solve_with(const flip::Engine& engine, const Game& game, const Call& call) {
  const flip::Question question = question_of(call);
  const flip::Result result =
      without_gil([&] { return find_result(engine, game.lights, question, Context(call.options)); });
  return solution_members(game.setup, result, result.proof ? to_array(game.setup, *result.proof) : nb::none());
}

nb::tuple solve_counters(const Machine& machine, const Call& call) {
  const bool fewest = question_of(call).fewest;
  return solution_members(machine, without_gil([&] { return solve_machine(machine, fewest, Context(call.options)); }));
}

nb::object check_flip(const Game& game, nb::handle output, const Call& call) {
  const flip::Expectation expected{question_of(call)};
  const Submission submission = to_submission(output);
  return from_verdict(without_gil([&] { return flip::check(game, expected, submission, call.options); }));
}

nb::object check_counters(const Machine& machine, nb::handle output, const Call& call) {
  flip::Expectation expected{question_of(call)};
  Submission submission = to_submission(output);
  if (submission.table) {
    std::string text = "Possible";
    for (const std::uint64_t count : submission.table->values()) text.append(" ").append(std::to_string(count));
    submission = {{"output", text}};
    expected.format = flip::PressFormat::grid;
  }
  return from_verdict(
      without_gil([&] { return check_many(std::span(&machine, 1), expected, submission, call.options); }));
}

nb::object draw_flip(const Game& game, const Call& call) {
  return draw([&](const SceneRequest& wanted, const Options& options) {
    return flip::make_scene(game, {question_of(call)}, wanted, options);
  });
}

class FlipSolver {
 public:
  FlipSolver(const Game& model, std::optional<std::string> symbols, std::optional<std::string> hole)
      : setup_(model.setup), style_{setup_.system.states(), std::move(symbols), std::move(hole)} {}

  /// The arguments that make it again.
  [[nodiscard]] nb::tuple parts() const {
    return nb::make_tuple(Game{setup_, setup_.all_at(0)}, style_.symbols, style_.hole);
  }

  [[nodiscard]] Game game(nb::handle lights) const { return {setup_, to_lights(setup_, lights, "lights", style_)}; }
  [[nodiscard]] nb::tuple solve(const Game& board, const Call& call) const { return solve_with(engine_, board, call); }

  [[nodiscard]] nb::tuple solve_many(nb::handle boards, const Call& call) const {
    std::optional<NumberArray> array = NumberArray::of(boards, "boards");
    const bool is_whole = array && !style_.symbols && setup_.hexagons() == nullptr && !array->shape().empty() &&
                          array->shape() == stack_of(array->shape().front(), setup_.light_layout());
    const flip::Values listed = is_whole ? flip::Values() : read_each(array ? array->object() : boards);
    const auto lights = is_whole ? array->low_bytes(state_rule(setup_.system.states())) : std::span(listed);
    const bool fewest = question_of(call).fewest;
    flip::Batch batch = without_gil([&] { return engine_.solve_many(lights, fewest, Context(call.options)); });
    const std::size_t count = batch.solvable.size();
    return nb::make_tuple(to_array<bool>(std::move(batch.solvable), {count}),
                          to_array<bool>(std::move(batch.proved), {count}),
                          to_array<std::uint8_t>(std::move(batch.presses), stack_of(count, setup_.button_layout())));
  }

  /// Bases and exponents.
  [[nodiscard]] nb::list count(const Game& board, const Call& call) const {
    const flip::Count found =
        without_gil([&] { return count_solutions(engine_, board.lights, question_of(call), call.options); });
    nb::list powers;
    for (const auto& [base, exponent] : found.factors) powers.append(nb::make_tuple(base, exponent));
    return powers;
  }

  [[nodiscard]] nb::object all(const Game& board, const Call& call) const {
    return stacked(without_gil([&] { return list_solutions(engine_, board.lights, question_of(call), call.options); }));
  }

  [[nodiscard]] nb::object quiet_patterns(const Call& call) const {
    return stacked(without_gil([&] { return engine_.quiet_patterns(Context(call.options)); }));
  }

  [[nodiscard]] std::size_t nullity(const Call& call) const {
    return without_gil([&] { return engine_.nullity(Context(call.options)); });
  }

 private:
  [[nodiscard]] Shape stack_of(std::size_t count, Size layout) const {
    Shape shape = shape_in(setup_, layout);
    shape.insert(shape.begin(), count);
    return shape;
  }

  [[nodiscard]] flip::Values read_each(nb::handle boards) const {
    flip::Values joined;
    std::size_t index = 0;
    for (const nb::handle board : boards) {
      const flip::Values lights = to_lights(setup_, board, "boards[" + std::to_string(index++) + "]", style_).values();
      joined.insert(joined.end(), lights.begin(), lights.end());
    }
    return joined;
  }

  [[nodiscard]] nb::object stacked(const std::vector<flip::Values>& sets) const {
    require_memory(2 * static_cast<double>(sets.size()) * static_cast<double>(setup_.system.buttons()), "this array");
    flip::Values joined;
    joined.reserve(sets.size() * setup_.system.buttons());
    for (const flip::Values& set : sets) joined.insert(joined.end(), set.begin(), set.end());
    return to_array<std::uint8_t>(std::move(joined), stack_of(sets.size(), setup_.button_layout()));
  }

  flip::Setup setup_;
  io::LightStyle style_;
  flip::Engine engine_ = setup_.engine();
};

void restore_solver(FlipSolver* self, const nb::tuple& state) {
  using Text = std::optional<std::string>;
  const nb::object parts = nb::module_::import_("gridsmith.flip._problem").attr("_solver_parts")(state);
  new (self) FlipSolver(nb::cast<const Game&>(parts[0]), nb::cast<Text>(parts[1]), nb::cast<Text>(parts[2]));
}

void make_machine(Machine* self, nb::handle lights, const Call& call) {
  StatedProblem statement{call.settings, {}};
  statement.settings.set(flip::kLightsMember.name, to_given(lights, "lights"));
  new (self) Machine(flip::read_machines({&statement, 1}).front());
}

nb::object read_flip(const io::InputFile& file, const Call& call) {
  const Request request = call.reading(file);
  const auto statements = without_gil([&] { return flip::statements_of(request); });
  if (flip::has_counters(statements)) return nb::cast(without_gil([&] { return flip::read_machines(statements); }));
  return nb::cast(without_gil([&] { return flip::games_of(request, statements); }));
}

std::string write_flip(const std::vector<Game>& games, bool as_pack) {
  const nb::gil_scoped_release released;
  return io::written_by([&](io::Output& output) {
    as_pack ? flip::write_pack(games, {}, output) : flip::write_games(games, {io::Format::problem}, {}, {}, output);
  });
}

std::vector<Game> generate_flip(const Game* like, const Call& call) {
  const nb::gil_scoped_release released;
  flip::Recipe recipe = flip::recipe_of(call);
  if (like != nullptr) recipe.like = like->setup;
  return flip::generate_games(recipe, call.settings.get(flip::kLevelsOption).value_or(1), call.options);
}

}  // namespace

void bind_flip(nb::module_& module) {
  const auto make_game = [](Game* self, nb::handle lights, nb::handle holes, const Call& call) {
    new (self) Game(to_game(lights, holes, call));
  };
  pickled_by("gridsmith.flip._problem", nb::class_<Game>(module, "FlipBoard"))
      .def("__init__", make_game, nb::arg().none(), nb::arg().none(), nb::arg())
      .def_prop_ro("cells", [](const Game& game) { return game.setup.system.lights(); })
      .def_prop_ro("symbols", [](const Game& game) { return game.setup.symbols; })
      .def("members", flip_members)
      .def("solve", [](const Game& game, const Call& call) { return solve_with(game.setup.engine(), game, call); })
      .def("check", check_flip)
      .def("draw", draw_flip);
  nb::class_<Machine>(module, "Counters")
      .def("__init__", make_machine)
      .def("members", [](const Machine& machine) { return to_keywords(members_of(machine)); })
      .def("write", [](const Machine& machine) { return problem_file(flip::kCalls.puzzle, members_of(machine)); })
      .def("solve", solve_counters)
      .def("check", check_counters);
  nb::class_<FlipSolver>(module, "FlipSolver")
      .def(nb::init<const Game&, std::optional<std::string>, std::optional<std::string>>(), nb::arg(), nb::arg().none(),
           nb::arg().none())
      .def("__getstate__", &FlipSolver::parts)
      .def("__setstate__", restore_solver)
      .def("game", &FlipSolver::game)
      .def("solve", &FlipSolver::solve)
      .def("solve_many", &FlipSolver::solve_many)
      .def("count", &FlipSolver::count)
      .def("all", &FlipSolver::all)
      .def("quiet_patterns", &FlipSolver::quiet_patterns)
      .def("nullity", &FlipSolver::nullity);
  module.def("list_games", [] { return flip::kCalls.list_games().json(); });
  module.def("read_flip", read_flip);
  module.def("write_flip", write_flip);
  module.def("generate_flip", generate_flip, nb::arg().none(), nb::arg());
}

}  // namespace gridsmith::python
