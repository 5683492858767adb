#include "arguments.hpp"

#include <fmt/format.h>
#include <nanobind/stl/string.h>

#include <chrono>

#include "core/context.hpp"
#include "io/text.hpp"
#include "view/render.hpp"

namespace gridsmith::python {
namespace {

using Clock = std::chrono::steady_clock;

/// Taking the GIL from a busy thread waits 5 ms, so a solver takes it no more often than this.
constexpr std::chrono::milliseconds kReportInterval{50};

double to_real(nb::handle value, std::string_view name) {
  const double number = PyFloat_AsDouble(value.ptr());
  if (PyErr_Occurred() == nullptr) return number;
  PyErr_Clear();
  throw ArgumentError(std::string(name) + ": expected a number, found " + nb::inst_name(value).c_str());
}

void warn(const io::Message& message) {
  const std::string note = message.text();
  const nb::gil_scoped_acquire held;
  nb::module_::import_("gridsmith._types").attr("warn")(std::string(note));
}

}  // namespace

Options to_options(const nb::tuple& run) {
  Options options{static_cast<unsigned>(to_optional_number(run[0], "threads", {0, kMaxThreads}).value_or(0))};
  if (!run[1].is_none()) options.budget_seconds = to_real(run[1], "budget");
  const nb::handle progress = run[2];
  if (!progress.is_none() && PyCallable_Check(progress.ptr()) == 0)
    throw nb::type_error("progress: expected a function of a stage and a fraction");
  options.on_progress = [progress, next = Clock::time_point()](std::string_view stage, double fraction) mutable {
    if (Clock::now() < next) return;
    const nb::gil_scoped_acquire held;
    if (PyErr_CheckSignals() != 0) throw nb::python_error();
    if (!progress.is_none()) progress(std::string(stage), fraction);
    next = Clock::now() + kReportInterval;
  };
  return options;
}

io::InputFile to_file(const nb::tuple& file) {
  const auto bytes_of = [](nb::handle value) {
    const auto bytes = nb::cast<nb::bytes>(value);
    return std::string(bytes.c_str(), bytes.size());
  };
  return {bytes_of(file[0]), file[1].is_none() ? std::nullopt : std::optional(bytes_of(file[1]))};
}

Input to_input(const nb::tuple& file, nb::handle format, const Options& options) {
  Input input{to_file(file), std::nullopt, warn, options.on_progress};
  if (const std::optional<std::string> name = to_optional_text(format, "format"))
    input.stated_format = format_named(*name);
  return input;
}

std::optional<std::string> to_optional_text(nb::handle value, std::string_view name) {
  if (value.is_none()) return std::nullopt;
  std::string text;
  if (!nb::try_cast(value, text))
    throw ArgumentError(std::string(name) + ": expected text, found " + nb::inst_name(value).c_str());
  return text;
}

std::optional<Cell> to_optional_pair(nb::handle value, std::string_view name, std::optional<Size> board) {
  if (value.is_none()) return std::nullopt;
  const Numbers pair(value, name, 1);
  if (pair.count() != 2) throw ArgumentError(std::string(name) + ": expected two numbers");
  const std::vector<std::uint64_t> numbers = pair.words({0, SIZE_MAX});
  const Cell cell{static_cast<std::size_t>(numbers[0]), static_cast<std::size_t>(numbers[1])};
  if (board && !board->contains(cell))
    throw ArgumentError(fmt::format("{}: expected a cell from (0, 0) to ({}, {}), found ({}, {})", name,
                                    board->rows - 1, board->columns - 1, cell.row, cell.column));
  return cell;
}

std::optional<Size> to_optional_size(nb::handle value, std::uint64_t most_side) {
  if (value.is_none()) return std::nullopt;
  const Range sides{1, most_side};
  if (depth_of(value) == 0) {
    const auto side = static_cast<std::size_t>(to_number(value, "size", sides));
    return Size{side, side};
  }
  const std::vector<std::uint64_t> numbers = Numbers(value, "size", 1).words(sides);
  if (numbers.size() != 2) throw ArgumentError("size: expected one side, or rows and columns");
  return Size{static_cast<std::size_t>(numbers[0]), static_cast<std::size_t>(numbers[1])};
}

std::optional<Density> to_optional_density(nb::handle value) {
  if (value.is_none()) return std::nullopt;
  const std::optional<Density> density = Density::parse(fmt::format("{:.9f}", to_real(value, "density")));
  if (!density) throw ArgumentError("density: expected a share from 0 to 1");
  return density;
}

nb::tuple from_verdict(const contest::Verdict& verdict) {
  constexpr const char* kStatuses[] = {"accepted", "wrong", "malformed", "failed"};
  return nb::make_tuple(kStatuses[static_cast<int>(verdict.status)], verdict.message);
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

}  // namespace gridsmith::python
