#include <nanobind/stl/optional.h>

#include "arrays.hpp"
#include "call.hpp"
#include "flip/counters/check.hpp"
#include "flip/counters/read.hpp"
#include "flip/counters/search.hpp"
#include "flip/options.hpp"
#include "flip/puzzle.hpp"
#include "values.hpp"

namespace gridsmith::python {
namespace {

using flip::Machine;

void make_machine(Machine* self, nb::handle lights, const Call& call) {
  StatedProblem statement{call.settings, {}};
  statement.settings.set(flip::kLightsMember.name, to_given(lights, "lights"));
  new (self) Machine(flip::read_machines({&statement, 1}).front());
}

/// The first members of a Solution.
nb::tuple solve_counters(const Machine& machine, const Call& call) {
  const bool fewest = call.settings.is_on(kFewestOption);
  const auto presses = without_gil([&] { return solve_machine(machine, fewest, Context(call.options)); });
  if (!presses) return nb::make_tuple(true, nb::none(), nb::none(), nb::none());
  const Shape shape = machine.grid ? shape_of(*machine.grid) : Shape{machine.buttons.size()};
  return nb::make_tuple(!fewest || presses->total == presses->lower_bound,
                        to_array<std::int64_t>(std::vector(presses->counts), shape),
                        fewest ? std::optional(presses->lower_bound) : std::nullopt, nb::none());
}

nb::object check_counters(const Machine& machine, nb::handle output, const Call& call) {
  flip::Expectation expected{{.fewest = call.settings.is_on(kFewestOption)}};
  Submission submission = to_submission(output);
  if (submission.table) {
    std::string text = "Possible";
    for (const std::uint64_t count : submission.table->values()) text.append(" ").append(std::to_string(count));
    submission = {{"output", text}};
    expected.format = flip::PressFormat::grid;
  }
  return from_verdict(without_gil([&] { return check_machines({&machine, 1}, expected, submission, call.options); }));
}

}  // namespace

void bind_counters(nb::module_& module) {
  nb::class_<Machine>(module, "Counters")
      .def("__init__", make_machine)
      .def("members", [](const Machine& machine) { return to_keywords(members_of(machine)); })
      .def("write", [](const Machine& machine) { return problem_file(flip::kPuzzle, members_of(machine)); })
      .def("solve", solve_counters)
      .def("check", check_counters);
}

}  // namespace gridsmith::python
