#include "call.hpp"

#include <nanobind/stl/string.h>

#include <chrono>

#include "arrays.hpp"
#include "puzzle/judging.hpp"
#include "request/problem_file.hpp"
#include "values.hpp"
#include "view/render.hpp"

namespace gridsmith::python {
namespace {

using Clock = std::chrono::steady_clock;

/// Taking the GIL from a busy thread waits 5 ms, so a solver takes it no more often than this.
constexpr std::chrono::milliseconds kReportInterval{50};

io::ProgressSink reporter(nb::handle progress) {
  if (!progress.is_none() && PyCallable_Check(progress.ptr()) == 0)
    throw nb::type_error("progress: expected a function of a stage and a fraction");
  return [progress, next = Clock::time_point()](std::string_view stage, double fraction) mutable {
    if (Clock::now() < next) return;
    const nb::gil_scoped_acquire held;
    if (PyErr_CheckSignals() != 0) throw nb::python_error();
    if (!progress.is_none()) progress(std::string(stage), fraction);
    next = Clock::now() + kReportInterval;
  };
}

void warn(const io::Message& note) {
  const nb::gil_scoped_acquire held;
  nb::module_::import_("gridsmith._files").attr("warn")(note.text(as_keyword));
}

}  // namespace

Call::Call(const PuzzleCalls& puzzle, const nb::dict& keywords, const nb::dict& stated)
    : Request{.file = {}, .settings = to_settings(keywords)},
      progress(keywords.contains("progress") ? keywords["progress"] : nb::none()) {
  if (stated.size() != 0) settings.complete_from(to_settings(stated), puzzle.options);
  if (settings.entries().size() > 1) settings.refuse_conflicts(puzzle.all_options());
  options = solver_options_of(settings, reporter(progress));
  // So that flip's distance is 1 unless something gives it.
  if (!puzzle.puzzle.alias.empty()) settings.set(kPuzzleMember.name, std::string(puzzle.puzzle.alias));
}

Request Call::reading(io::InputFile input) const { return {std::move(input), settings, options, warn}; }

Submission to_submission(nb::handle output) {
  if (nb::isinstance<io::InputFile>(output)) return {nb::cast<io::InputFile>(output)};
  if (nb::len_hint(output) == 0 && nb::hasattr(output, "__len__"))
    return {.output = {}, .table = Grid<std::uint64_t>()};
  return {.output = {}, .table = to_grid(output, "output", {"a whole number", 0, INT64_MAX - 1}, SIZE_MAX)};
}

nb::object from_verdict(const contest::Verdict& verdict) {
  const nb::object verdict_type = nb::module_::import_("gridsmith._results").attr("Verdict");
  return verdict_type(status_name(verdict.status), verdict.message);
}

nb::object draw(const std::function<Scene(const SceneRequest&, const Options&)>& make) {
  try {
    const Scene scene = without_gil([&] { return make(view::kSvgRequest, {.budget_seconds = 1}); });
    return scene.unproved ? nb::none() : nb::cast(view::render_svg(scene));
  } catch (const BudgetError&) {
    return nb::none();
  } catch (const LimitError&) {
    return nb::none();
  }
}

nb::str problem_file(const Puzzle& puzzle, const Settings& members) {
  return nb::str(io::written_by([&](io::Output& output) { write_problem_file(puzzle, members, output); }).c_str());
}

}  // namespace gridsmith::python
