#include "flip/result.hpp"

#include <cmath>
#include <numeric>
#include <utility>

namespace gridsmith::flip {
namespace {

FewestReport sum_of(const FewestReport& one, const FewestReport& other) {
  return {one.found + other.found, one.lower_bound + other.lower_bound, one.out_of_memory || other.out_of_memory};
}

}  // namespace

Result find_result(const Engine& engine, ValueGrid lights, Question question, const Context& context) {
  if (question.fewest) {
    ValueGrid for_proof = question.explain ? lights : ValueGrid();
    if (std::optional<general::GridShortest> found = engine.solve_fewest(std::move(lights), Context(context.rest()))) {
      const FewestReport report{found->presses.total(), found->lower_bound, found->out_of_memory};
      return {.presses = std::move(found->presses), .fewest = report};
    }
    if (!question.explain) return {};
    lights = std::move(for_proof);
  }
  if (!question.explain) return {.presses = engine.solve(std::move(lights), context)};
  general::GridOutcome outcome = engine.decide(std::move(lights), context);
  if (outcome.solvable) return {.presses = std::move(outcome.values)};
  return {.proof = std::move(outcome.values)};
}

Count count_solutions(const Engine& engine, ValueGrid lights, Question question, const Options& options) {
  if (question.fewest) return engine.count_fewest(std::move(lights).values(), Context(options));
  return engine.count(std::move(lights), Context(options));
}

std::vector<Values> list_solutions(const Engine& engine, const ValueGrid& lights, Question question,
                                   const Options& options) {
  const Context context(options);
  return question.fewest ? engine.all_fewest(lights.values(), context) : engine.all(lights.values(), context);
}

std::optional<Batch> find_batch(const Engine& engine, const Series& series, Question question, const Context& context) {
  if (series.size() == 1 || question.kind != Question::Kind::presses) return std::nullopt;
  // A batch keeps no lower bounds, so it suits only a search that is sure to end in about a millisecond.
  constexpr double kMostSolutions = 1 << 20;
  if (question.fewest && std::pow(series.setup.system.states(), engine.nullity(context)) > kMostSolutions)
    return std::nullopt;
  return engine.solve_many(series.boards, question.fewest, Context(context.rest()));
}

std::optional<FewestReport> total_of(std::span<const Series> games, const Options& options) {
  const Context context(options);
  const Question question{.fewest = true};
  FewestReport total;
  for (const Series& series : games) {
    const Engine engine = series.setup.engine();
    const std::optional<Batch> batch = find_batch(engine, series, question, context);
    const std::size_t buttons = series.setup.system.buttons();
    for (std::size_t index = 0; index < series.size(); ++index) {
      std::optional<FewestReport> board;
      if (batch && batch->solvable[index] != 0 && batch->proved[index] != 0) {
        const auto presses = std::span(batch->presses).subspan(index * buttons, buttons);
        const std::uint64_t count = std::accumulate(presses.begin(), presses.end(), std::uint64_t{0});
        board = {count, count};
      } else {
        board = find_result(engine, series.board(index), question, context).fewest;
      }
      if (!board) return std::nullopt;
      total = sum_of(total, *board);
    }
  }
  return total;
}

std::optional<FewestReport> total_of(std::span<const Machine> machines, const Options& options) {
  const Context context(options);
  FewestReport total;
  for (const Machine& machine : machines) {
    const std::optional<FewestReport> board = solve_machine(machine, true, Context(context.rest())).fewest;
    if (!board) return std::nullopt;
    total = sum_of(total, *board);
  }
  return total;
}

}  // namespace gridsmith::flip
