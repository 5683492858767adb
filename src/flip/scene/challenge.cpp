#include "flip/scene/challenge.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace gridsmith::flip {
namespace {

/// Patterns times buttons: about half a megabyte of a page.
constexpr std::uint64_t kMostQuietEntries = 1U << 20;
/// Nobody plays a larger board to its end, or waits longer for a page because of its hints.
constexpr std::size_t kMostSearchedButtons = 4096;
constexpr double kSearchSeconds = 1;

std::optional<std::vector<Values>> find_quiet_patterns(const Solver& solver, const Options& options) {
  if (std::uint64_t{solver.nullity(options)} * solver.system().buttons() > kMostQuietEntries) return std::nullopt;
  return solver.quiet_patterns(options);
}

}  // namespace

Challenge make_challenge(const Solver& solver, std::span<const std::uint8_t> lights, std::optional<Shortest> known,
                         const Seating& seating, const Options& options) {
  const System& system = solver.system();
  const Window whole{{}, seating.board()};
  Challenge game;
  if (!known) return game;
  try {
    if (const auto patterns = find_quiet_patterns(solver, options)) {
      game.quiet_patterns.emplace();
      for (const Values& pattern : *patterns) game.quiet_patterns->push_back(seating.lay_out_buttons(pattern, whole));
    }
    if (!known->proved() && system.buttons() <= kMostSearchedButtons) {
      Options brief = options;
      brief.budget_seconds = std::min(options.budget_seconds.value_or(kSearchSeconds), kSearchSeconds);
      // An unproved result depends on the machine's speed, and would make the page's bytes do so too.
      if (std::optional<Shortest> shortest = solver.solve_fewest(lights, brief); shortest && shortest->proved())
        known = std::move(shortest);
    }
  } catch (const BudgetError&) {  // NOLINT(bugprone-empty-catch): the game is whole without them.
  }
  game.solution = seating.lay_out_buttons(known->presses, whole);
  game.lower_bound = known->lower_bound;
  return game;
}

}  // namespace gridsmith::flip
