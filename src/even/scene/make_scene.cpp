#include "even/scene/make_scene.hpp"

#include <string>
#include <utility>
#include <vector>

#include "even/check.hpp"
#include "io/text.hpp"
#include "puzzle/scene_builder.hpp"

namespace gridsmith::even {
namespace {

std::vector<Move> solve_and_conclude(const Problem& problem, Goal goal, const Options& options, SceneBuilder& builder) {
  const auto describe = [&](const std::vector<Move>& moves) {
    return (problem.odd.count() % 2 == 0 ? "Every cell is even after "
                                         : "The total is odd, so all cells but one are even after ") +
           io::count_of(moves.size(), "move");
  };
  if (goal == Goal::fewest) {
    Fewest fewest = solve_fewest(problem, options);
    builder.conclude_fewest(describe(fewest.moves), {fewest.moves.size(), fewest.lower_bound});
    return std::move(fewest.moves);
  }
  std::vector<Move> moves = solve(problem);
  builder.conclude(Headline::Tone::solved, describe(moves) + ".");
  return moves;
}

/// A cell is picked at most once, so its move is a mark on it.
struct Arrow {
  Marks planned;
  Marks made;
};

Arrow arrow_of(const Move& move) {
  if (move.to.column > move.from.column) return {mark::right, mark::went_right};
  if (move.to.column < move.from.column) return {mark::left, mark::went_left};
  return move.to.row > move.from.row ? Arrow{mark::down, mark::went_down} : Arrow{mark::up, mark::went_up};
}

void describe(Scene& scene, std::size_t moves, bool rejected) {
  scene.goal = "Move coins until as many cells as possible hold an even number.";
  scene.layers = {{"coin count"}};
  scene.numbers_tell_state = true;
  scene.caption = {"After ", " of " + io::count_of(moves, rejected ? "legal move" : "move"), "moved a coin from",
                   "The board as given"};
  scene.legend = {{mark::coin, "odd"}, {mark::none, "even"}};
  if (moves == 0) return;
  scene.legend.insert(scene.legend.end(),
                      {{mark::right | mark::down | mark::left | mark::up, "move to make"},
                       {mark::went_right | mark::went_down | mark::went_left | mark::went_up, "move made"},
                       {mark::focus, "last pick"}});
}

}  // namespace

Scene make_scene(Grid<std::uint64_t> coins, Goal goal, const SceneRequest& wanted, const Options& options) {
  require_drawable(coins.size().area());
  SceneBuilder builder(wanted, "Make Them Even", coins.size(), 1);
  std::vector<Move> moves;
  if (wanted.answer) {
    builder.judge([&](const Submission& submission) { return check(coins, goal, submission, options, &moves); });
  } else if (!wanted.board_only) {
    moves = solve_and_conclude(from_counts(coins), goal, options, builder);
  }
  describe(builder.scene(), moves.size(), builder.rejected());

  const std::uint64_t shown = builder.choose_moment("a move", moves.size(), builder.rejected() ? moves.size() : 0);
  builder.choose_window(shown == 0 ? Cell{} : moves[shown - 1].from);
  builder.choose_spans("moves", kMostSteps);

  const auto show_pile = [&](Cell cell) {
    builder.set_number(cell, coins[cell]);
    builder.put(cell, mark::coin, coins[cell] % 2 != 0);
  };
  builder.scene().window.for_each(show_pile);
  for (const Move& move : moves) builder.put(move.from, arrow_of(move).planned);

  std::size_t made = 0;
  return builder.record([&](std::uint64_t moment) {
    for (; made < moment; ++made) {
      const Move& move = moves[made];
      --coins[move.from];
      ++coins[move.to];
      show_pile(move.from);
      show_pile(move.to);
      builder.toggle(move.from, arrow_of(move).planned | arrow_of(move).made);
    }
    return moment == 0 ? std::nullopt : std::optional(moves[moment - 1].from);
  });
}

}  // namespace gridsmith::even
