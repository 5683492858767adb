#include "flip/result.hpp"

#include <cmath>
#include <utility>

namespace gridsmith::flip {
namespace {

/// A batch keeps no lower bounds, so it suits only a search that is sure to end soon.
bool suits_a_batch(const Series& series, const Engine& engine, Question question, const SharedBudget& budget) {
  // About a millisecond of search for each board.
  constexpr double kMostSolutions = 1 << 20;
  if (series.size() == 1) return false;
  if (!question.fewest) return true;
  const auto generators = static_cast<double>(engine.nullity(budget.context()));
  return std::pow(series.setup.system.states(), generators) <= kMostSolutions;
}

}  // namespace

Result find_result(const Engine& engine, ValueGrid lights, Question question, const SharedBudget& budget) {
  if (question.fewest) {
    ValueGrid for_proof = question.explain ? lights : ValueGrid();
    if (std::optional<general::GridShortest> found = engine.solve_fewest(std::move(lights), Context(budget.rest()))) {
      const FewestReport report{found->presses.total(), found->lower_bound, found->out_of_memory};
      return {.presses = std::move(found->presses), .fewest = report};
    }
    if (!question.explain) return {};
    lights = std::move(for_proof);
  }
  if (!question.explain) return {.presses = engine.solve(std::move(lights), budget.context())};
  general::GridOutcome outcome = engine.decide(std::move(lights), budget.context());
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

void find_results(const Series& series, Question question, const SharedBudget& budget,
                  const std::function<void(const Result&)>& take) {
  const Setup& setup = series.setup;
  const Engine engine = setup.engine();
  std::optional<Batch> batch;
  if (suits_a_batch(series, engine, question, budget))
    batch = engine.solve_many(series.boards, question.fewest, Context(budget.rest()));

  const std::size_t buttons = setup.system.buttons();
  for (std::size_t index = 0; index < series.size(); ++index) {
    const bool solved = batch && batch->solvable[index] != 0 && batch->proved[index] != 0;
    const bool refuted = batch && batch->solvable[index] == 0 && !question.explain;
    Result result;
    if (solved) {
      const auto presses = std::span(batch->presses).subspan(index * buttons, buttons);
      result.presses = setup.on_buttons(presses);
      const std::uint64_t total = result.presses->total();
      if (question.fewest) result.fewest = FewestReport{total, total};
    } else if (!refuted) {
      result = find_result(engine, series.board(index), question, budget);
    }
    take(result);
  }
}

}  // namespace gridsmith::flip
