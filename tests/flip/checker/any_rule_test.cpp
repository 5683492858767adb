// The checker's replay and the solvers state the press rule apart. Here they meet, and a spoiled answer must not pass.
#include <gmock/gmock.h>

#include "core/random.hpp"
#include "flip/answer.hpp"
#include "flip/check.hpp"
#include "flip/checker/rule_replay.hpp"

namespace gridsmith::flip {
namespace {

using contest::Status;
using Kind = Question::Kind;

Shape draw_shape(Random& random) {
  if (random.chance(1, 3)) return Diamond{random.below(9)};
  if (random.chance(1, 2)) return static_cast<Pattern>(random.below(6));
  Stencil stencil({2 * random.index(4) + 1, 2 * random.index(4) + 1});
  for (std::uint8_t& steps : stencil.values()) steps = random.chance(1, 2) ? 0 : random.below(10);
  return stencil;
}

Values draw_values(Random& random, std::size_t count, unsigned states) {
  Values values(count);
  for (std::uint8_t& value : values) value = random.below(states);
  return values;
}

flip::Setup draw_setup(Random& random, std::size_t most_side) {
  constexpr unsigned kStates[] = {2, 2, 3, 4, 5, 6, 12, 255};
  const unsigned states = kStates[random.index(std::size(kStates))];
  const Size size{1 + random.index(most_side), 1 + random.index(most_side)};
  if (random.chance(1, 5)) {
    ButtonRule rule{size.area(), std::vector<std::vector<std::size_t>>(random.index(5)), states};
    for (auto& button : rule.buttons)
      while (random.chance(3, 4)) button.push_back(random.index(rule.lights));
    return {System(rule)};
  }
  GridRule rule{size, draw_shape(random), random.chance(1, 2), {}, states};
  if (random.chance(1, 2)) rule.holes = random.bits(size, 1, 5);
  return {System(rule), All{}, size};
}

Values without_holes(const Setup& setup, Values values) {
  if (const GridRule* rule = setup.system.grid_rule())
    for (const Cell hole : rule->holes.cells()) values[hole.row * rule->size.columns + hole.column] = 0;
  return values;
}

Game draw_game(Random& random, std::size_t most_side) {
  Setup setup = draw_setup(random, most_side);
  const auto draw_lights = [&] {
    return without_holes(setup, draw_values(random, setup.system.lights(), setup.system.states()));
  };
  const Target targets[] = {All{}, All{1}, Same{}, draw_lights()};
  setup.target = targets[random.index(std::size(targets))];
  return {setup, setup.on_lights(draw_lights())};
}

std::string answer_of(const Game& game, const Expectation& expected) {
  return io::written_by([&](io::Output& output) {
    write_answer(game, {expected.question, {Notation::text, expected.format_of("")}}, {}, output);
  });
}

contest::Verdict verdict_on(const Game& game, const Expectation& expected, const std::string& output) {
  return check(game, expected, {{"output", output}}, {});
}

TEST(RuleReplay, AgreesWithTheSolversRuleInBothDirections) {
  Random random(1);
  const Context context;
  for (int round = 0; round < 2000; ++round) {
    const System system = draw_setup(random, 8).system;
    const Values presses = draw_values(random, system.buttons(), system.states());
    const Values weights = draw_values(random, system.lights(), system.states());
    Values steps(system.lights());
    Values sums(system.buttons());
    for (std::size_t button = 0; button < system.buttons(); ++button)
      for (const Change change : system.changes(button)) {
        steps[change.light] = (steps[change.light] + presses[button] * change.steps) % system.states();
        sums[button] = (sums[button] + weights[change.light] * change.steps) % system.states();
      }
    const RuleReplay replay(system, context);
    ASSERT_EQ(replay.steps_added(presses), steps) << round;
    ASSERT_EQ(replay.sums_changed(weights), sums) << round;
  }
}

TEST(CheckAnyRule, AcceptsTheSolversAnswerAndRejectsTheOppositeClaim) {
  Random random(2);
  int impossible = 0;
  for (int round = 0; round < 1000; ++round) {
    const Game game = draw_game(random, 4);
    const bool fewest = game.setup.system.states() <= 3 && random.chance(1, 2);
    const Expectation expected{{.fewest = fewest, .explain = true},
                               random.chance(1, 2) ? PressFormat::grid : PressFormat::list};
    const std::string answer = answer_of(game, expected);
    const contest::Verdict verdict = verdict_on(game, expected, answer);
    ASSERT_EQ(verdict.status, Status::accepted) << round << ": " << verdict.message;
    if (answer.starts_with("Possible")) {
      EXPECT_EQ(verdict_on(game, {}, "Impossible").status, Status::wrong);
      continue;
    }
    ++impossible;
    EXPECT_THAT(verdict_on(game, {}, "Possible 0").message, ::testing::StartsWith("the board is impossible"));
    EXPECT_EQ(verdict_on(game, expected, "Impossible 0").status, Status::wrong);
  }
  EXPECT_GT(impossible, 200);
  EXPECT_LT(impossible, 800);
}

TEST(CheckAnyRule, NoWeightsProveASolvableBoardImpossible) {
  Random random(3);
  for (int round = 0; round < 2000; ++round) {
    const Game game = draw_game(random, 2);
    if (!answer_of(game, {}).starts_with("Possible")) continue;
    const Values weights = draw_values(random, game.setup.system.lights(), game.setup.system.states());
    const std::string output = io::written_by([&](io::Output& text) {
      write_result(Result{.proof = game.setup.on_lights(weights)}, Naming::of(game.setup), {}, text);
    });
    EXPECT_EQ(verdict_on(game, {{.explain = true}}, output).status, Status::wrong) << round;
  }
}

TEST(CheckAnyRule, AcceptsEachListingAndRejectsOneWithADigitChanged) {
  Random random(4);
  for (int round = 0; round < 600; ++round) {
    const Game game = draw_game(random, 2);
    if (game.setup.system.states() > 6) continue;
    for (const Kind kind : {Kind::count, Kind::all, Kind::nullity, Kind::quiet_patterns}) {
      Expectation expected{{kind}};
      expected.question.fewest = expected.question.needs_lights() && random.chance(1, 2);
      std::string answer = answer_of(game, expected);
      const contest::Verdict verdict = verdict_on(game, expected, answer);
      ASSERT_EQ(verdict.status, Status::accepted) << round << ": " << verdict.message;
      if (kind == Kind::quiet_patterns) {
        const std::size_t count = std::stoul(answer);
        if (count == 0) continue;
        const std::string fewer =
            std::to_string(count - 1) + answer.substr(answer.find('\n'), answer.rfind("\n\n") - answer.find('\n'));
        EXPECT_THAT(verdict_on(game, expected, fewer).message, ::testing::HasSubstr("do not generate")) << round;
        continue;
      }
      char& digit = answer[answer.find_last_of("0123456789")];
      digit = digit == '0' ? '1' : '0';
      EXPECT_NE(verdict_on(game, expected, answer).status, Status::accepted) << round;
    }
  }
}

}  // namespace
}  // namespace gridsmith::flip
