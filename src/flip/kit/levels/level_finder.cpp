#include "flip/kit/levels/level_finder.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "flip/kit/levels/searches.hpp"
#include "io/errors.hpp"

namespace gridsmith::flip {
namespace {

constexpr double kDefaultLevelSeconds = 10;
/// Seeds give the boards that growing finds in this many attempts, so annealing comes only after them.
constexpr int kGrowingAttempts = 500;

}  // namespace

LevelFinder::LevelFinder(const BoardMaker& maker)
    : maker_(maker),
      wanted_(maker.recipe().presses.value()),
      has_one_solution_(maker.solution_count().factors.empty()) {
  if (const std::uint64_t enough = presses_that_suffice(maker); wanted_ > enough)
    throw ArgumentError("no board of this size and rule needs " + std::to_string(wanted_) + " presses, since " +
                        std::to_string(enough) + " always suffice");
}

ValueGrid LevelFinder::draw_level(Random& random) {
  try {
    const Context context = Context(maker_.context().rest()).with_default_budget(kDefaultLevelSeconds);
    return maker_.lights_solved_by(search(random, context), random);
  } catch (const BudgetError&) {
    throw io::OutOfTime("the budget ran out before a board was proved to " + describe_level() +
                        ", and there may be none; ask for another number, or raise " + io::option("budget"));
  }
}

ValueGrid LevelFinder::search(Random& random, const Context& context) {
  const auto accepts = [&](const ValueGrid& presses) { return is_level(presses, context); };
  for (int attempt = 0; maker_.is_symmetric() && (!table_ || attempt < kGrowingAttempts); ++attempt) {
    if (std::optional<ValueGrid> presses = grow_presses(maker_, random, accepts)) return std::move(*presses);
    study_hard_case();
    attempt = std::min(attempt, kGrowingAttempts);
    context.checkpoint("searching for a level", 0);
  }
  study_hard_case();
  if (!table_) throw LimitError("under a lopsided rule or target, a symmetric level may have at most 65536 solutions");
  return anneal_presses(maker_, *table_, random, context);
}

bool LevelFinder::is_level(const ValueGrid& presses, const Context& context) const {
  if (has_one_solution_) return true;
  if (!table_) return is_level_by_solving(presses, context);
  const QuietTable::Lengths lengths = table_->lengths_of(presses);
  const std::int32_t floor = lengths.front() + (maker_.recipe().unique ? 1 : 0);
  return std::all_of(lengths.begin() + 1, lengths.end(), [&](std::int32_t length) { return length >= floor; });
}

bool LevelFinder::is_level_by_solving(const ValueGrid& presses, const Context& context) const {
  const std::uint64_t total = presses.total();
  context.checkpoint("proving the fewest presses", static_cast<double>(total - 1) / static_cast<double>(wanted_));
  const auto rest = [&] {
    const auto keep_alive = [&](std::string_view stage, double /*fraction*/) {
      context.report(stage, static_cast<double>(total - 1) / static_cast<double>(wanted_));
    };
    return Context({context.threads(), std::max(0.0, context.seconds_left()), keep_alive});
  };
  const ValueGrid lights = maker_.lights_solved_by(presses);
  const general::GridShortest shortest = maker_.engine().solve_fewest(lights, rest()).value();
  if (shortest.presses.total() < total) return false;
  if (shortest.lower_bound < total) throw BudgetError("a level was not proved");
  if (!maker_.recipe().unique) return true;
  return maker_.engine().count_fewest(lights.values(), rest()).factors.empty();
}

/// Most levels are grown at the first attempt, and need none of this.
void LevelFinder::study_hard_case() {
  if (std::exchange(studied_, true)) return;
  table_ = QuietTable::of(maker_);
  if (!table_ || !rules_out_level(maker_, *table_)) return;
  const std::string kind = maker_.recipe().symmetry == Symmetry::none ? "size and rule" : "size, rule and symmetry";
  throw ArgumentError("no board of this " + kind + " can " + describe_level() + ", as a search of every case shows");
}

std::string LevelFinder::describe_level() const {
  return "need " + std::to_string(wanted_) + (wanted_ == 1 ? " press" : " presses") +
         (maker_.recipe().unique ? " in only one way" : "");
}

}  // namespace gridsmith::flip
