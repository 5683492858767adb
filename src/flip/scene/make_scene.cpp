#include "flip/scene/make_scene.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "flip/result.hpp"
#include "flip/scene/film.hpp"
#include "flip/scene/seating.hpp"
#include "flip/scene/wording.hpp"
#include "io/text.hpp"
#include "puzzle/scene_builder.hpp"

namespace gridsmith::flip {
namespace {

std::vector<Cell> cells_pressed(const ValueGrid& solution, const Seating& seating) {
  if (solution.total() > kMostDrawnCells)
    throw LimitError(fmt::format("show draws solutions of at most {} presses, and this has {}; solve takes longer ones",
                                 kMostDrawnCells, solution.total()));
  std::vector<Cell> presses;
  solution.for_each_nonzero([&](Cell cell, unsigned count) {
    presses.insert(presses.end(), count, seating.button_cell(cell.row * solution.size().columns + cell.column));
  });
  return presses;
}

/// A value for each light, or none for `Same`.
std::optional<Values> values_of(const Target& target, std::size_t lights) {
  if (const auto* all = std::get_if<All>(&target)) return Values(lights, static_cast<std::uint8_t>(all->value));
  if (const auto* values = std::get_if<Values>(&target)) return *values;
  return std::nullopt;
}

/// Up to four states each get a look of their own; more are told apart by their numbers.
void describe_states(Scene& scene, const Setup& setup, const KnownGame* game, const Wording& wording) {
  constexpr Marks kOwnLooks[] = {mark::none, mark::lit, mark::lit_second, mark::lit_third};
  const unsigned states = setup.system.states();
  Lights& lights = scene.lights.emplace();
  if (game != nullptr) lights.state_names = game->state_names;
  lights.turning = game != nullptr && game->turning;
  if (states == 2 || states > std::size(kOwnLooks)) {
    lights.state_marks.assign(states, mark::lit);
    lights.state_marks[1 - wording.lit_state()] = mark::none;
    scene.legend = {{mark::lit, "lit"}, {mark::none, "off"}};
    if (lights.turning) scene.legend = {{mark::lit, "turned"}, {mark::none, "facing up"}};
  } else {
    lights.state_marks.assign(kOwnLooks, kOwnLooks + states);
    for (unsigned state = 0; state < states; ++state)
      scene.legend.push_back({kOwnLooks[state], wording.name_of(state)});
  }
  if (states > 2 || lights.turning || !setup.symbols.empty()) scene.layers = {{"state", mark::none, setup.symbols}};
  scene.numbers_tell_state = !scene.layers.empty() && (states <= 10 || !setup.symbols.empty());
}

/// Adds a mark to the legend. If lights show their states as numbers, `numbered` takes its place and carries a layer.
Marks add_mark(Scene& scene, const LegendEntry& plain, const LegendEntry& numbered, Layer layer) {
  const bool has_numbers = !scene.layers.empty();
  scene.legend.push_back(has_numbers ? numbered : plain);
  layer.mark = numbered.marks;
  if (has_numbers) scene.layers.push_back(std::move(layer));
  return scene.legend.back().marks;
}

bool has_inner_hole(const Setup& setup) {
  std::size_t lights = 0;
  for (std::size_t row = 0; row < setup.light_layout().rows; ++row) lights += setup.row_length(row);
  return lights + setup.holes().count() > setup.system.lights();
}

void describe_presses(Scene& scene, const Setup& setup, std::size_t presses, bool rejected) {
  if (scene.banks.size() > 1) scene.legend.push_back({mark::button, "button"});
  if (has_inner_hole(setup)) scene.legend.push_back({mark::hole, "hole"});
  scene.caption = {"After ", " of " + io::count_of(presses, rejected ? "legal press" : "press"), "pressed",
                   "The board as given"};
  if (presses != 0) {
    add_mark(scene, {mark::press, "to press"}, {mark::presses, "to press this often"}, {"count of presses"});
    scene.legend.insert(scene.legend.end(), {{mark::pressed, "pressed"}, {mark::focus, "last press"}});
  }
  scene.legend.push_back({mark::reached, "reach of a press"});
}

/// The total that ProofText describes.
std::uint64_t proof_total(std::span<const std::uint8_t> weights, std::span<const std::uint8_t> lights,
                          std::span<const std::uint8_t> target, unsigned states) {
  std::uint64_t total = 0;
  for (std::size_t light = 0; light < weights.size(); ++light)
    total += std::uint64_t{weights[light]} * ((lights[light] + states - (target.empty() ? 0 : target[light])) % states);
  return total;
}

/// States the proof as it stands at the shown moment. A crop hides part of it, so then it is stated for the start.
void conclude_impossible(const Game& game, const Values& weights, std::span<const Cell> presses, const Seating& seating,
                         const Wording& wording, SceneBuilder& builder) {
  Scene& scene = builder.scene();
  const Setup& setup = game.setup;
  const unsigned states = setup.system.states();
  const Window whole{{}, scene.board};
  const bool cropped = scene.window.size != scene.board;
  const auto cells = static_cast<std::size_t>(std::ssize(weights) - std::ranges::count(weights, 0));
  ProofText proof = wording.proof(cells, cropped && !presses.empty() ? "at first" : "now");
  proof.weights = seating.lay_out_lights(weights, whole);

  StateGrid lights = seating.lay_out_lights(game.lights.values(), whole);
  if (!cropped)
    lights = states_after(scene, lights, presses.first(static_cast<std::size_t>(scene.timeline.shown)), seating);
  const std::optional<Values> values = values_of(setup.target, weights.size());
  const StateGrid target = values ? seating.lay_out_lights(*values, whole) : StateGrid();
  const std::uint64_t total = proof_total(proof.weights.values(), lights.values(), target.values(), states);
  builder.conclude(Headline::Tone::impossible, proof.before + std::to_string(total) + proof.after);
  if (!cropped) scene.lights.value().proof = std::move(proof);
}

void conclude_solved(const Wording& wording, const Result& result, SceneBuilder& builder) {
  const std::string success = wording.success(result.presses.value().total());
  result.fewest ? builder.conclude_fewest(success, *result.fewest)
                : builder.conclude(Headline::Tone::solved, success + ".");
}

/// What a page needs to give hints on a shortest way, from `known`, which has presses. A search that the budget cuts
/// short only leaves the hints unproved.
void add_hints(Challenge& challenge, const Engine& engine, const ValueGrid& lights, Result known,
               const Seating& seating, const Options& options) {
  // Patterns times buttons: about half a megabyte of a page.
  constexpr std::uint64_t kMostQuietEntries = 1U << 20;
  // Nobody plays a larger board to its end, or waits longer for a page because of its hints.
  constexpr std::size_t kMostSearchedButtons = 4096;
  constexpr double kSearchSeconds = 1;
  const auto lower_bound = [](const Result& result) { return result.fewest ? result.fewest->lower_bound : 0; };
  const auto is_proved = [&](const Result& result) { return result.presses.value().total() == lower_bound(result); };
  const std::size_t buttons = engine.system().buttons();
  const Window whole{{}, seating.board()};
  try {
    if (std::uint64_t{engine.nullity(Context(options))} * buttons <= kMostQuietEntries) {
      std::vector<StateGrid> patterns;
      for (const Values& pattern : engine.quiet_patterns(Context(options)))
        patterns.push_back(seating.lay_out_buttons(pattern, whole));
      challenge.quiet_patterns = std::move(patterns);
    }
    if (!is_proved(known) && buttons <= kMostSearchedButtons) {
      Options brief = options;
      brief.budget_seconds = std::min(options.budget_seconds.value_or(kSearchSeconds), kSearchSeconds);
      Result shortest = find_result(engine, lights, {.fewest = true}, Context(brief));
      // An unproved result depends on the machine's speed, and would make the page's bytes do so too.
      if (is_proved(shortest)) known = std::move(shortest);
    }
  } catch (const BudgetError&) {  // NOLINT(bugprone-empty-catch): the game is whole without them.
  }
  challenge.solution = seating.lay_out_buttons(known.presses.value().values(), whole);
  challenge.lower_bound = lower_bound(known);
}

}  // namespace

Scene make_scene(const Game& game, const Expectation& expected, const SceneRequest& wanted, const Options& options) {
  const Setup& setup = game.setup;
  const Seating seating(setup);
  const KnownGame* known = recognise_game(setup);
  const Wording wording(setup, known);
  const Values start = game.lights.values();
  SceneBuilder builder(wanted, known != nullptr ? known->title : "Flip", seating.board(), setup.first_node.value_or(0));
  Scene& scene = builder.scene();
  scene.facts = wording.facts();
  scene.goal = wording.goal();
  scene.banks = seating.banks();

  std::vector<Cell> presses;
  if (wanted.answer) {
    builder.judge([&](const Submission& submission) { return check(game, expected, submission, options, &presses); });
    if (!setup.grid)
      for (Cell& press : presses) press = seating.button_cell(press.column);
  }
  const Engine engine = setup.engine();
  const auto solve = [&](bool fewest) {
    return find_result(engine, game.lights, {.fewest = fewest, .explain = true}, Context(options));
  };
  Result result = wanted.board_only ? Result{} : solve(expected.question.fewest && !wanted.answer);
  if (result.presses) conclude_solved(wording, result, builder);
  if (result.presses && !wanted.answer) presses = cells_pressed(*result.presses, seating);

  describe_states(scene, setup, known, wording);
  describe_presses(scene, setup, presses.size(), builder.rejected());
  const bool lists_target = std::holds_alternative<Values>(setup.target);
  if (lists_target)
    add_mark(scene, {mark::goal, wording.lit_state() == 1 ? "to end lit" : "to end off"},
             {mark::goal, "to end at this state"}, {"target", mark::goal, setup.symbols});
  const Marks proof_mark = result.proof ? add_mark(scene, {mark::proof, "proof cell"},
                                                   {mark::weight, "proof cell, with its weight"}, {"weight"})
                                        : mark::none;

  const std::uint64_t shown = builder.choose_moment("a press", presses.size(), builder.rejected() ? presses.size() : 0);
  builder.choose_window(shown == 0 ? Cell{} : presses[static_cast<std::size_t>(shown - 1)]);
  builder.choose_spans("presses", kMostSteps);
  const Window window = scene.window;
  Lights& lights = scene.lights.value();
  scene.chart = seating.chart(window);
  lights.reach = seating.reach(window);
  lights.pattern = seating.pattern();
  if (const std::optional<Values> target = values_of(setup.target, start.size()))
    lights.target = seating.lay_out_lights(*target, window);
  if (lists_target) mark_values(builder, mark::goal, lights.target.value());
  if (result.proof) {
    const Values weights = result.proof->values();
    conclude_impossible(game, weights, presses, seating, wording, builder);
    mark_values(builder, proof_mark, seating.lay_out_lights(weights, window));
  }

  if (wanted.animated && window.size != scene.board) {
    scene.notes.emplace_back("A cropped board cannot be played.");
  } else if (wanted.animated) {
    // A page that hides the solution still needs one, for its hints.
    if (wanted.board_only) result = solve(false);
    scene.game = Challenge{};
    if (result.presses) scene.legend.push_back({mark::hint, "hint"});
    if (result.presses) add_hints(*scene.game, engine, game.lights, std::move(result), seating, options);
  }
  return record_presses(builder, seating.lay_out_lights(start, window), presses, seating);
}

}  // namespace gridsmith::flip
