#include "gridsmith/even.hpp"

#include "arrays.hpp"
#include "call.hpp"
#include "core/memory.hpp"
#include "core/meter.hpp"
#include "core/value_grid.hpp"
#include "even/calls.hpp"
#include "even/check.hpp"
#include "even/options.hpp"
#include "even/scene/make_scene.hpp"

namespace gridsmith::python {
namespace {

Grid<std::uint64_t> to_coins(nb::handle coins) { return to_grid(coins, "coins", even::kCoinCount, even::kMaxCells); }

/// Only the parities count, so a large array is not copied whole.
even::Problem to_parities(nb::handle coins) {
  std::optional<NumberArray> array = NumberArray::of(coins, "coins");
  if (!array || array->shape().size() != 2) return even::from_counts(to_coins(coins));
  const Size size = array->board_size(even::kMaxCells);
  return {ValueGrid::from_values(size, 2, array->low_bytes(even::kCoinCount)).bits()};
}

/// The moves, their lower bound, and the coins if there are at most `most_kept`.
nb::tuple solve_even(nb::handle coins, const Call& call, std::size_t most_kept) {
  const even::Problem problem = to_parities(coins);
  const bool fewest = even::goal_of(call) == even::Goal::fewest;
  std::vector<std::uint64_t> numbers;
  const std::size_t lower_bound = without_gil([&] {
    const even::Fewest found = fewest ? even::solve_fewest(problem, call.options) : even::Fewest{even::solve(problem)};
    require_memory(2 * sizeof(even::Move) * static_cast<double>(found.moves.size()), "these moves");
    numbers.reserve(4 * found.moves.size());
    for (const auto& [from, to] : found.moves)
      numbers.insert(numbers.end(), {from.row, from.column, to.row, to.column});
    return found.lower_bound;
  });
  const Shape shape{numbers.size() / 4, 4};
  return nb::make_tuple(to_array<std::int64_t>(std::move(numbers), shape), fewest ? nb::cast(lower_bound) : nb::none(),
                        problem.odd.size().area() <= most_kept ? to_array(to_coins(coins)) : nb::none());
}

nb::object check_even(nb::handle board, nb::handle output, const Call& call) {
  const Grid<std::uint64_t> coins = to_coins(board);
  const Submission submission = to_submission(output);
  return from_verdict(without_gil([&] { return even::check(coins, even::goal_of(call), submission, call.options); }));
}

nb::object draw_even(nb::handle board, const Call& call) {
  const Grid<std::uint64_t> coins = to_coins(board);
  return draw([&](const SceneRequest& wanted, const Options& options) {
    return even::make_scene(coins, even::goal_of(call), wanted, options);
  });
}

nb::object read_even(const io::InputFile& file, const Call& call) {
  return to_array(without_gil([&] { return even::coins_of(call.reading(file), [](std::size_t /*cells*/) {}); }));
}

nb::str write_even(nb::handle board) {
  return problem_file(even::kCalls.puzzle, {{even::kCoinsMember.name, type::rows_value(to_coins(board))}});
}

Grid<std::uint64_t> gather(const even::CoinStream& stream, const Options& options) {
  const auto cells = static_cast<double>(stream.size.area());
  require_memory(2 * sizeof(std::uint64_t) * cells, "this board");
  Grid<std::uint64_t> coins(stream.size);
  const Context context(options);
  Meter meter(context, "generating", cells);
  for (std::size_t row = 0; row < coins.rows(); ++row) {
    for (std::size_t column = 0; column < coins.columns(); ++column) coins[{row, column}] = stream.next({row, column});
    meter.advance(coins.columns());
  }
  return coins;
}

nb::object generate_even(const Call& call) {
  return to_array(
      without_gil([&] { return gather(even::generate(even::recipe_of(call), call.options), call.options); }));
}

}  // namespace

void bind_even(nb::module_& module) {
  module.def("solve_even", solve_even);
  module.def("check_even", check_even);
  module.def("draw_even", draw_even);
  module.def("read_even", read_even);
  module.def("write_even", write_even);
  module.def("generate_even", generate_even);
}

}  // namespace gridsmith::python
