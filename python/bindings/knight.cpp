#include "gridsmith/knight.hpp"

#include <algorithm>

#include "arrays.hpp"
#include "call.hpp"
#include "core/memory.hpp"
#include "knight/calls.hpp"
#include "knight/check.hpp"
#include "knight/read.hpp"
#include "knight/scene/make_scene.hpp"
#include "values.hpp"

namespace gridsmith::python {
namespace {

using knight::Posed;

nb::object masked_arrays() { return nb::module_::import_("numpy.ma"); }

/// A cell that is None or masked is io::kGap.
Grid<std::uint64_t> to_grid_with_gaps(nb::handle object, const std::string& name, const io::NumberRule& rule) {
  if (nb::hasattr(object, "filled")) {
    Grid<std::uint64_t> grid = to_grid(object.attr("filled")(1), name, rule, knight::kMaxSide);
    const Grid<std::uint64_t> mask = to_grid(masked_arrays().attr("getmaskarray")(object), name, {}, knight::kMaxSide);
    for (std::size_t index = 0; index < grid.values().size(); ++index)
      if (mask.values()[index] != 0) grid.values()[index] = io::kGap;
    return grid;
  }
  return to_grid(object, name, rule, knight::kMaxSide, true);
}

/// As signed numbers, gaps are -1.
nb::object masking_gaps(const nb::object& array) { return masked_arrays().attr("masked_equal")(array, -1, false); }

nb::dict knight_members(const Posed& posed) {
  const Grid<std::uint64_t>& periods = posed.problem.periods;
  const bool has_walls = std::ranges::count(periods.values(), knight::kWall) != 0;
  nb::dict members = to_keywords(knight::rule_of(posed, 0));
  members["periods"] = has_walls ? masking_gaps(to_array(periods)) : to_array(periods);
  return members;
}

nb::object trace_knight(const Posed& posed, const Options& options) {
  const knight::Route route = without_gil([&] { return posed.find_route(options); });
  if (route.empty()) return nb::none();
  knight::require_listable(route);
  const Shape shape{static_cast<std::size_t>(route.back().second) + 1, 2};
  require_memory(2 * sizeof(std::uint64_t) * static_cast<double>(shape[0]), "this route");
  std::vector<std::uint64_t> stops;
  stops.reserve(2 * shape[0]);
  knight::for_each_second(route, [&](Cell cell) { stops.insert(stops.end(), {cell.row, cell.column}); });
  return to_array<std::int64_t>(std::move(stops), shape);
}

nb::tuple solve_knight(const Posed& posed, const Call& call) {
  const nb::object route = posed.target ? trace_knight(posed, call.options) : nb::none();
  if (posed.earliest) {
    const auto arrivals = without_gil([&] { return knight::earliest_arrivals(posed.problem, call.options); });
    const nb::object reached = to_array<bool>(knight::reached_in(arrivals));
    return nb::make_tuple(true, reached, reached, route, masking_gaps(to_array(arrivals)));
  }
  const knight::Answer answer = without_gil([&] { return knight::solve(posed.problem, call.options); });
  const nb::object certain = to_array<bool>(answer.certain);
  const nb::object possible = answer.proved() ? certain : to_array<bool>(answer.possible);
  return nb::make_tuple(answer.proved(), certain, possible, route, nb::none());
}

nb::object check_knight(const Posed& posed, nb::handle output, const Call& call) {
  const bool is_table = posed.earliest && !posed.target && !nb::isinstance<io::InputFile>(output);
  const Submission submission =
      is_table ? Submission{.output = {}, .table = to_grid_with_gaps(output, "output", knight::kTimeRule)}
               : to_submission(output);
  return from_verdict(without_gil([&] { return knight::check(posed, submission, call.options); }));
}

nb::object draw_knight(const Posed& posed) {
  return draw(
      [&](const SceneRequest& wanted, const Options& options) { return knight::make_scene(posed, wanted, options); });
}

nb::str write_knight(const Posed& posed) { return problem_file(knight::kCalls.puzzle, knight::members_of(posed)); }

nb::dict read_knight(const io::InputFile& file, const Call& call) {
  return knight_members(without_gil([&] { return knight::read_posed(call.reading(file)); }));
}

nb::dict generate_knight(const Call& call) {
  return knight_members({without_gil([&] { return knight::generate(knight::recipe_of(call), call.options); })});
}

void make_knight_board(Posed* self, nb::handle periods, const Call& call) {
  Grid<std::uint64_t> grid = to_grid_with_gaps(periods, "periods", knight::kPeriodRule);
  new (self) Posed(knight::pose(knight::make_problem(std::move(grid), call.settings), call.settings));
}

}  // namespace

void bind_knight(nb::module_& module) {
  pickled_by("gridsmith.knight", nb::class_<Posed>(module, "KnightBoard"))
      .def("__init__", make_knight_board)
      .def("members", knight_members)
      .def("solve", solve_knight)
      .def("check", check_knight)
      .def("draw", draw_knight)
      .def("write", write_knight);
  module.def("read_knight", read_knight);
  module.def("generate_knight", generate_knight);
}

}  // namespace gridsmith::python
