#include "gridsmith/knight.hpp"

#include "arrays.hpp"
#include "call.hpp"
#include "core/memory.hpp"
#include "knight/calls.hpp"
#include "knight/check.hpp"
#include "knight/read.hpp"
#include "knight/scene/make_scene.hpp"
#include "request/statement.hpp"
#include "values.hpp"

namespace gridsmith::python {
namespace {

struct KnightBoard {
  KnightBoard(knight::Problem stated, const Settings& settings)
      : problem(std::move(stated)), target(settings.get(knight::kPathOption, problem.periods.size())) {}
  KnightBoard(nb::handle periods, const Settings& settings)
      : KnightBoard(knight::make_problem(to_grid(periods, "periods", knight::kPeriodRule, knight::kMaxSide), settings),
                    settings) {}

  /// The options that state it, with rows and columns counted from `origin`.
  [[nodiscard]] Settings rule(std::size_t origin) const {
    const auto square = [&](Cell cell) { return io::Value::List{cell.row + origin, cell.column + origin}; };
    Settings members = knight::rule_of(problem);
    if (origin != 1) members.set(knight::kStartOption.name, square(problem.start));
    if (target) members.set(knight::kPathOption.name, square(*target));
    return members;
  }

  knight::Problem problem;
  /// The square to which a route is wanted.
  std::optional<Cell> target;
};

nb::dict knight_members(const KnightBoard& board) {
  nb::dict members = to_keywords(board.rule(0));
  members["periods"] = to_array(board.problem.periods);
  return members;
}

nb::object trace_knight(const knight::Problem& problem, Cell target, const Options& options) {
  std::vector<std::uint64_t> stops;
  if (problem.time <= knight::kMaxPathTime) {
    require_memory(2 * sizeof(std::uint64_t) * static_cast<double>(problem.time + 1), "this route");
    stops.reserve(2 * static_cast<std::size_t>(problem.time + 1));
  }
  const auto visit = [&](Cell cell) { stops.insert(stops.end(), {cell.row, cell.column}); };
  if (!without_gil([&] { return knight::trace_path(problem, target, visit, options); })) return nb::none();
  const Shape shape{stops.size() / 2, 2};
  return to_array<std::int64_t>(std::move(stops), shape);
}

nb::tuple solve_knight(const KnightBoard& board, const Call& call) {
  const nb::object route = board.target ? trace_knight(board.problem, *board.target, call.options) : nb::none();
  const knight::Answer answer = without_gil([&] { return knight::solve(board.problem, call.options); });
  const nb::object certain = to_array<bool>(answer.certain);
  return nb::make_tuple(answer.proved(), certain, answer.proved() ? certain : to_array<bool>(answer.possible), route);
}

nb::object check_knight(const KnightBoard& board, nb::handle output, const Call& call) {
  const Submission submission = to_submission(output);
  return from_verdict(
      without_gil([&] { return knight::check(board.problem, board.target, submission, call.options); }));
}

nb::object draw_knight(const KnightBoard& board) {
  return draw([&](const SceneRequest& wanted, const Options& options) {
    return knight::make_scene(board.problem, board.target, wanted, options);
  });
}

nb::str write_knight(const KnightBoard& board) {
  const Grid<std::uint64_t>& periods = board.problem.periods;
  Settings members = board.rule(1);
  members.set(knight::kPeriodsMember.name, type::rows_value(periods.size(), [&](Cell cell) { return periods[cell]; }));
  return problem_file(knight::kCalls.puzzle, members);
}

nb::dict read_knight(const io::InputFile& file, const Call& call) {
  return knight_members(without_gil([&] {
    return read_stated(knight::kCalls, call.reading(file), [](const auto& stated) {
      return KnightBoard(knight::read_problem(stated.input, stated.settings), stated.settings);
    });
  }));
}

nb::dict generate_knight(const Call& call) {
  return knight_members({without_gil([&] { return knight::generate(knight::recipe_of(call), call.options); }), {}});
}

}  // namespace

void bind_knight(nb::module_& module) {
  pickled_by("gridsmith.knight", nb::class_<KnightBoard>(module, "KnightBoard"))
      .def("__init__", [](KnightBoard* self, nb::handle periods,
                          const Call& call) { new (self) KnightBoard(periods, call.settings); })
      .def("members", knight_members)
      .def("solve", solve_knight)
      .def("check", check_knight)
      .def("draw", draw_knight)
      .def("write", write_knight);
  module.def("read_knight", read_knight);
  module.def("generate_knight", generate_knight);
}

}  // namespace gridsmith::python
