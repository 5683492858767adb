#include "knight/format.hpp"

#include <utility>
#include <vector>

#include "io/text.hpp"

namespace gridsmith::knight {
namespace {

constexpr io::NumberRule kTime{"the time T", 0, kMaxTime};

Leap read_leap(const Settings& settings) {
  const auto leap = settings.pair("--leap");
  if (!leap) return {};
  if (leap->first == 0 && leap->second == 0) settings.reject("--leap", "a leap that moves");
  return {leap->first, leap->second};
}

}  // namespace

Problem read_problem(const Request& request) {
  const Settings& settings = request.settings;
  Problem problem;
  problem.leap = read_leap(settings);
  const std::optional<std::uint64_t> given_time = settings.number("--time", kTime);

  io::Source source(request.input);
  io::BoardReader reader(source, request.text_format(), {kMaxSide, kMaxSide * kMaxSide}, request.note);
  if (reader.has_header()) {
    const std::uint64_t side = reader.read_header({"the side N", 1, kMaxSide});
    reader.expect({side, side});
    problem.time = reader.read_header(kTime);
    problem.start.row = reader.read_header({"the start row", 1, side}) - 1;
    problem.start.column = reader.read_header({"the start column", 1, side}) - 1;
  } else if (!given_time || !settings.has("--start")) {
    throw ArgumentError("the grid format has no header, so give --time T and --start R,C");
  }
  std::vector<std::uint64_t> periods;
  const Size size =
      reader.read_numbers({"a period", 1, kMaxPeriod}, [&](std::uint64_t period) { periods.push_back(period); });

  problem.periods = Grid<std::uint64_t>::from_values(size, std::move(periods));
  problem.time = given_time.value_or(problem.time);
  problem.start = settings.cell("--start", size).value_or(problem.start);
  return problem;
}

std::string describe_unproved(const Answer& answer) {
  return "the budget ran out before a proof: " + io::count_of(answer.certain.count(), "square") + " certain, " +
         std::to_string(answer.possible.count()) + " possible";
}

}  // namespace gridsmith::knight
