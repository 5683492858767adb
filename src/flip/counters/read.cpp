#include "flip/counters/read.hpp"

#include <utility>

#include "flip/formats/game_maker.hpp"
#include "flip/options.hpp"
#include "io/text.hpp"

namespace gridsmith::flip {
namespace {

using Counts = Grid<std::uint64_t>;

constexpr io::NumberRule kCountRule{"a count", 0, kMostCount};
constexpr std::uint64_t kNoCounter = type::Rows::kNull;

Counts counts_in(Input input) {
  io::Source source(input.file);
  if (input.layout.format == io::Format::unstated) input.layout.format = io::Format::grid;
  io::BoardReader reader(source, input.text_layout(), {kMostCounters, kMostCounters}, input.listener());
  std::vector<std::uint64_t> counts;
  const Size size = reader.read_numbers(kCountRule, [&](std::uint64_t count) { counts.push_back(count); });
  return Counts::from_values(size, std::move(counts));
}

std::vector<std::uint64_t> target_of(const Settings& settings, Size size, const io::NoteSink& note) {
  const std::optional<std::string> path = settings.get(kTargetFileOption);
  const Given* given = settings.find(path ? kTargetFileOption.name : kTargetOption.name);
  if (!path && (given == nullptr || !given->with_list_parsed().value.is_list()))
    return std::vector(size.area(), settings.whole(kTargetOption.name, kCountRule).value_or(0));
  const Counts target = path ? counts_in({{*path}, {.all_are_cells = true}, note})
                             : type::read_grid(given->with_list_parsed(), {kCountRule, kMostCounters, true});
  if (target.size() != size && target.size() != Size{1, size.area()})
    given->reject("a count for each of the " + io::count_of(size.area(), "counter") + ", in their rows");
  return {target.values().begin(), target.values().end()};
}

Counts steps_in_matrix(const Given& given, std::size_t counters) {
  Counts steps = type::read_grid(given, {{"a number of steps", 0, kMostSteps}, kMostCounters});
  if (steps.columns() != counters) given.reject("a row of " + io::count_of(counters, "step") + " for each button");
  return steps;
}

Counts steps_of_buttons(const Given& given, std::size_t counters) {
  if (given.value.size() > kMostCounters) given.reject("at most " + io::count_of(kMostCounters, "button"));
  const ButtonRule rule = read_buttons(given, counters, kMostSteps);
  Counts steps({rule.buttons.size(), counters});
  for (std::size_t button = 0; button < steps.rows(); ++button)
    for (const std::size_t counter : rule.buttons[button])
      if (++steps[{button, counter}] > kMostSteps)
        given[button].reject("at most " + io::count_of(kMostSteps, "step") + " for each counter");
  return steps;
}

/// What the pattern adds, which is what it would to lights with so many states that no step wraps.
Counts steps_on_grid(Settings settings, const Counts& start) {
  for (const std::string_view name : {kCountersOption.name, kTargetOption.name, kTargetFileOption.name})
    settings.erase(name);
  settings.set(kStatesOption.name, kMaxStates);
  settings.set(kSizeOption.name, io::Value::List{start.rows(), start.columns()});
  const System system = GameMaker(settings, {}).setup_by_size().system;
  Counts steps({system.buttons(), system.lights()});
  for (std::size_t button = 0; button < steps.rows(); ++button)
    for (const Change& change : system.changes(button))
      if (start.values()[button] != kNoCounter && start.values()[change.light] != kNoCounter)
        steps[{button, change.light}] = change.steps;
  return steps;
}

Machine read_machine(const Input& input, const Settings& settings) {
  const Given* matrix = settings.find(kMatrixMember.name);
  const Given* buttons = settings.find(kButtonsMember.name);
  const Given* lights = settings.find(kLightsMember.name);
  const bool has_pattern = matrix == nullptr && buttons == nullptr;
  Counts start =
      lights != nullptr ? type::read_grid(*lights, {kCountRule, kMostCounters, has_pattern}) : counts_in(input);
  const std::size_t counters = start.size().area();
  if (counters > kMostCounters) throw LimitError("there may be " + std::to_string(kMostCounters) + " counters at most");
  const std::optional<Size> size = settings.get(kSizeOption);
  if (size && start.size() != *size && start.size() != Size{1, size->area()})
    settings.reject(kSizeOption.name, "the size of the board");
  if (size) start = Counts::from_values(*size, {start.values().begin(), start.values().end()});

  Machine machine{has_pattern         ? steps_on_grid(settings, start)
                  : matrix != nullptr ? steps_in_matrix(*matrix, counters)
                                      : steps_of_buttons(*buttons, counters),
                  {start.values().begin(), start.values().end()},
                  target_of(settings, start.size(), input.note)};
  const bool has_rows = size || lights == nullptr || lights->value[0].is_list();
  if (has_pattern || (has_rows && machine.steps.rows() == counters)) machine.grid = start.size();
  for (std::size_t counter = 0; counter < counters; ++counter) {
    if (machine.start[counter] == kNoCounter) machine.start[counter] = machine.target[counter] = 0;
    if (machine.target[counter] == kNoCounter)
      settings.reject(kTargetOption.name, "holes only where the board has them");
  }
  return machine;
}

}  // namespace

std::vector<Machine> read_machines(std::span<const StatedProblem> statements) {
  std::vector<Machine> machines;
  for (const auto& [settings, input] : statements) {
    if (!settings.is_on(kCountersOption))
      throw ArgumentError("some of these problems have counters, and some have lights");
    machines.push_back(read_machine(input, settings));
  }
  return machines;
}

Settings members_of(const Machine& machine) {
  const auto counts_value = [&](const std::vector<std::uint64_t>& counts) {
    const io::Value rows = type::rows_value(Counts::from_values(machine.grid.value_or(Size{1, counts.size()}), counts));
    return machine.grid ? rows : rows[0];
  };
  return {{kCountersOption.name, true},
          {kLightsMember.name, counts_value(machine.start)},
          {kTargetOption.name, counts_value(machine.target)},
          {machine.steps.rows() == 0 ? kButtonsMember.name : kMatrixMember.name, type::rows_value(machine.steps)}};
}

}  // namespace gridsmith::flip
