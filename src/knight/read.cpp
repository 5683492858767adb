#include "knight/read.hpp"

#include <utility>
#include <vector>

#include "core/bits.hpp"
#include "io/errors.hpp"

namespace gridsmith::knight {

Problem read_problem(const Input& input, const ReadOptions& given) {
  Problem problem;
  problem.leap = given.leap;
  io::Source source(input.file);
  io::BoardReader reader(source, input.text_format(), {kMaxSide, kMaxSide * kMaxSide, 4, true}, input.listener());
  if (reader.has_header()) {
    const std::size_t side = saturated_size(reader.read_header({"the side N", 1, kMaxSide}));
    reader.expect({side, side});
    problem.time = reader.read_header(kTimeRule);
    problem.start.row = saturated_size(reader.read_header({"the start row", 1, side})) - 1;
    problem.start.column = saturated_size(reader.read_header({"the start column", 1, side})) - 1;
  } else if (!given.time || !given.start) {
    throw io::UsageError("the grid format has no header, so give " + io::option("time", "T") + " and " +
                         io::option("start", "R,C"));
  }
  std::vector<std::uint64_t> periods;
  const Size size = reader.read_numbers(kPeriodRule, [&](std::uint64_t period) { periods.push_back(period); });

  problem.periods = Grid<std::uint64_t>::from_values(size, std::move(periods));
  problem.time = given.time.value_or(problem.time);
  problem.start = given.start.value_or(problem.start);
  require_on_board("start", problem.start, size);
  return problem;
}

}  // namespace gridsmith::knight
