#include "knight/read.hpp"

#include <utility>
#include <vector>

#include "core/bits.hpp"

namespace gridsmith::knight {
namespace {

io::Value pair_value(std::uint64_t first, std::uint64_t second) { return io::Value::List{first, second}; }

void require_time_and_start(const Settings& settings) {
  if (!settings.has(kTimeOption) || !settings.has(kStartOption))
    throw io::UsageError("this board has no header, so give " + io::option(kTimeOption.name, "T") + " and " +
                         io::option(kStartOption.name, "R,C"));
}

}  // namespace

Problem read_problem(const Input& input, const Settings& settings) {
  if (auto periods = settings.get(kPeriodsMember)) return make_problem(std::move(*periods), settings);
  io::Source source(input.file);
  io::Layout layout = input.text_layout();
  layout.lacks_parameters = !settings.has(kTimeOption) || !settings.has(kStartOption);
  io::BoardReader reader(source, layout, {kMaxSide, kMaxSide * kMaxSide, 4, true, kPeriodRule.lowest, true},
                         input.listener());
  Settings completed = settings;
  if (reader.has_header()) {
    const std::size_t side = saturated_size(reader.read_header({"the side N", 1, kMaxSide}));
    reader.expect({side, side});
    const std::uint64_t time = reader.read_header(kTimeRule);
    const std::uint64_t row = reader.read_header({"the start row", 1, side});
    const std::uint64_t column = reader.read_header({"the start column", 1, side});
    completed.complete_from({{kTimeOption.name, time}, {kStartOption.name, pair_value(row, column)}}, {});
  }
  require_time_and_start(completed);
  std::vector<std::uint64_t> periods;
  const Size size = reader.read_numbers(kPeriodRule, [&](std::uint64_t period) { periods.push_back(period); });
  return make_problem(Grid<std::uint64_t>::from_values(size, std::move(periods)), completed);
}

Problem make_problem(Grid<std::uint64_t> periods, const Settings& settings) {
  require_time_and_start(settings);
  const Cell start = *settings.get(kStartOption, periods.size());
  return {std::move(periods), start, *settings.get(kTimeOption), leap_of(settings).value_or(Leap{}),
          settings.is_on(kWaitOption)};
}

Posed pose(Problem problem, const Settings& settings) {
  const std::optional<Cell> target = settings.get(kPathOption, problem.periods.size());
  return {std::move(problem), target, settings.is_on(kEarliestOption)};
}

std::optional<Leap> leap_of(const Settings& settings) {
  const std::optional<type::Pair> leap = settings.get(kLeapOption);
  if (!leap) return std::nullopt;
  if (leap->first == 0 && leap->second == 0) settings.reject(kLeapOption.name, "a leap that moves");
  return Leap{saturated_size(leap->first), saturated_size(leap->second)};
}

Settings rule_of(const Posed& posed, std::size_t origin) {
  const Problem& problem = posed.problem;
  const auto square = [&](Cell cell) { return pair_value(cell.row + origin, cell.column + origin); };
  Settings rule{{kTimeOption.name, problem.time}, {kStartOption.name, square(problem.start)}};
  if (problem.leap.a != Leap{}.a || problem.leap.b != Leap{}.b)
    rule.set(kLeapOption.name, pair_value(problem.leap.a, problem.leap.b));
  rule.set(kWaitOption.name, problem.wait);
  rule.set(kEarliestOption.name, posed.earliest);
  if (posed.target) rule.set(kPathOption.name, square(*posed.target));
  return rule;
}

}  // namespace gridsmith::knight
