#include "flip/result.hpp"

#include <cmath>
#include <utility>

namespace gridsmith::flip {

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

}  // namespace gridsmith::flip
