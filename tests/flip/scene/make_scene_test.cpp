#include <gmock/gmock.h>

#include <sstream>
#include <string>
#include <vector>

#include "core/random.hpp"
#include "flip/games/games.hpp"
#include "flip/scene/make_scene.hpp"
#include "io/text.hpp"
#include "view/render.hpp"

namespace gridsmith::flip {
namespace {

using std::to_string;
using ::testing::HasSubstr;

std::size_t draw_between(Random& random, std::size_t lowest, std::size_t highest) {
  return static_cast<std::size_t>(random.between(lowest, highest));
}

Values draw_values(Random& random, std::size_t count, unsigned states) {
  Values values(count);
  for (std::uint8_t& value : values) value = static_cast<std::uint8_t>(random.between(0, states - 1));
  return values;
}

Shape draw_shape(Random& random, unsigned states) {
  const std::size_t kind = draw_between(random, 0, 9);
  if (kind <= static_cast<std::size_t>(Pattern::lines)) return static_cast<Pattern>(kind);
  if (kind == 6) return Diamond{random.between(0, 4)};
  Stencil stencil({2 * draw_between(random, 0, 3) + 1, 2 * draw_between(random, 0, 3) + 1});
  std::ranges::copy(draw_values(random, stencil.values().size(), states), stencil.values().begin());
  return stencil;
}

Setup draw_rule(Random& random, unsigned states) {
  if (random.between(0, 3) == 0) {
    ButtonRule rule{draw_between(random, 1, 20), {}, states};
    rule.buttons.resize(draw_between(random, 1, 20));
    for (auto& lights : rule.buttons)
      for (std::size_t left = draw_between(random, 0, 5); left != 0; --left)
        lights.push_back(draw_between(random, 0, rule.lights - 1));
    return {System(rule)};
  }
  const Size size{draw_between(random, 2, 6), draw_between(random, 2, 6)};
  BitGrid holes(size);
  for (std::size_t left = draw_between(random, 0, 2); left != 0; --left)
    holes.set({draw_between(random, 0, size.rows - 1), draw_between(random, 0, size.columns - 1)});
  return {System(GridRule{size, draw_shape(random, states), random.between(0, 1) == 0, holes, states}), All{}, size};
}

/// A hole's value is 0.
Values draw_lights(Random& random, const Setup& setup) {
  Values lights = draw_values(random, setup.system.lights(), setup.system.states());
  const std::size_t columns = setup.light_layout().columns;
  for (std::size_t light = 0; light < lights.size(); ++light)
    if (setup.is_hole({light / columns, light % columns})) lights[light] = 0;
  return lights;
}

Setup draw_known_game(Random& random) {
  Setup setup = usual_setup(known_games()[draw_between(random, 0, known_games().size() - 1)]);
  if (random.between(0, 1) == 0) setup.game = nullptr;
  return setup;
}

Game draw_any_game(Random& random) {
  constexpr unsigned kStates[] = {2, 2, 3, 4, 6, 12};
  Setup setup = random.between(0, 4) == 0 ? draw_known_game(random)
                                          : draw_rule(random, kStates[random.between(0, std::size(kStates) - 1)]);
  const Target targets[] = {All{}, All{1}, Same{}, draw_lights(random, setup)};
  setup.target = targets[random.between(0, std::size(targets) - 1)];
  return {setup, setup.on_lights(draw_lights(random, setup))};
}

Cell cell_of_light(const Scene& scene, std::size_t light) {
  return (scene.banks.empty() ? Bank{} : scene.banks.front()).cell_of(light, scene.board);
}

std::size_t button_at(const Scene& scene, Cell cell) {
  return (scene.banks.empty() ? Bank{} : scene.banks.back()).seat_of(cell, scene.board);
}

void press_plainly(const System& system, std::size_t button, Values& lights) {
  for (const auto [light, steps] : system.changes(button))
    lights[light] = static_cast<std::uint8_t>((lights[light] + steps) % system.states());
}

/// Makes the presses that a scene holds for each cell.
Values after_pressing(const Scene& scene, const System& system, const StateGrid& presses, Values lights) {
  scene.window.for_each([&](Cell cell) {
    for (unsigned left = presses[cell]; left != 0; --left) press_plainly(system, button_at(scene, cell), lights);
  });
  return lights;
}

bool is_at_target(const Setup& setup, const Values& lights) {
  std::optional<unsigned> wanted;
  if (const auto* all = std::get_if<All>(&setup.target)) wanted = all->value;
  const std::size_t columns = setup.light_layout().columns;
  for (std::size_t light = 0; light < lights.size(); ++light) {
    if (setup.is_hole({light / columns, light % columns})) continue;
    if (const auto* values = std::get_if<Values>(&setup.target)) wanted = (*values)[light];
    if (lights[light] != wanted.value_or(lights[light])) return false;
    wanted = lights[light];
  }
  return true;
}

void expect_lights(const Scene& still, const Values& lights) {
  for (std::size_t light = 0; light < lights.size(); ++light) {
    if (!still.window.contains(cell_of_light(still, light))) continue;
    const Cell inner = still.window.inner(cell_of_light(still, light));
    const bool is_lit = (lights[light] != 0) != (still.title == "Tatham’s Flip");
    EXPECT_EQ((still.picture.marks[inner] & (mark::lit | mark::lit_second | mark::lit_third)) != 0, is_lit);
    if (still.layers.empty()) continue;
    EXPECT_EQ(still.picture.numbers.front()[inner], lights[light]);
  }
}

void expect_stills_follow_presses(const Game& game, const Scene& film, std::optional<WindowRequest> window) {
  SceneRequest still = view::kSvgRequest;
  still.window = window;
  Values lights = game.lights.values();
  for (std::size_t moment = 0; moment < film.timeline.frames.size(); ++moment) {
    if (const auto press = film.timeline.frames[moment].focus)
      press_plainly(game.setup.system, button_at(film, *press), lights);
    still.moment = moment;
    if (moment % 4 == 0) expect_lights(make_scene(game, {}, still), lights);
  }
  EXPECT_TRUE(is_at_target(game.setup, lights));
}

void expect_hints_win(const Game& game, const Scene& film) {
  const Challenge& challenge = film.game.value();
  const Values won = after_pressing(film, game.setup.system, challenge.solution.value(), game.lights.values());
  EXPECT_TRUE(is_at_target(game.setup, won));
  for (const StateGrid& pattern : challenge.quiet_patterns.value())
    EXPECT_TRUE(is_at_target(game.setup, after_pressing(film, game.setup.system, pattern, won)));
}

void expect_proof_holds(const Game& game, const Scene& film) {
  const System& system = game.setup.system;
  const Lights& lights = film.lights.value();
  const ProofText& proof = lights.proof.value();
  for (std::size_t button = 0; button < system.buttons(); ++button) {
    unsigned change = 0;
    for (const auto [light, steps] : system.changes(button))
      change += steps * proof.weights[cell_of_light(film, light)];
    EXPECT_EQ(change % system.states(), 0U);
  }
  unsigned total = 0;
  for (std::size_t light = 0; light < system.lights(); ++light) {
    const Cell cell = cell_of_light(film, light);
    const unsigned target = lights.target ? (*lights.target)[cell] : 0;
    total += proof.weights[cell] * ((game.lights.values()[light] + system.states() - target) % system.states());
    EXPECT_EQ((film.picture.marks[cell] & (mark::proof | mark::weight)) != 0, proof.weights[cell] != 0);
  }
  EXPECT_NE(total % system.states(), 0U);
  EXPECT_THAT(film.headline.text, HasSubstr("now " + to_string(total) + ","));
}

TEST(FlipScene, AgreesWithPlainPressingUnderAnyRule) {
  constexpr int kRounds = 200;
  Random random(2);
  int impossible = 0;
  for (int round = 0; round < kRounds; ++round) {
    SCOPED_TRACE(round);
    const Game game = draw_any_game(random);
    const Scene film = make_scene(game, {}, view::kPageRequest, {.budget_seconds = 60});
    if (film.headline.tone == Headline::Tone::impossible) {
      ++impossible;
      expect_proof_holds(game, film);
    } else {
      expect_hints_win(game, film);
      const bool crops = round % 2 == 0 && film.board.rows > 1 && film.board.columns > 1;
      expect_stills_follow_presses(game, film, crops ? std::optional(WindowRequest{{1, 1}}) : std::nullopt);
    }
    const Scene still = make_scene(game, {}, view::kSvgRequest);
    EXPECT_THAT(view::render_svg(still), HasSubstr(still.facts.substr(0, 40)));
    EXPECT_THAT(view::render_terminal(still, {.width = 200}), HasSubstr(still.facts));
  }
  EXPECT_GT(impossible, kRounds / 10);
  EXPECT_LT(impossible, kRounds * 9 / 10);
}

TEST(FlipScene, TheBoardAloneHasItsLightsAndNoAnswer) {
  Random random(3);
  SceneRequest wanted = view::kSvgRequest;
  wanted.board_only = true;
  for (int round = 0; round < 50; ++round) {
    const Game game = draw_any_game(random);
    const Scene alone = make_scene(game, {}, wanted);
    EXPECT_EQ(alone.headline.text, "");
    EXPECT_EQ(alone.lights.value().keyframes, make_scene(game, {}, view::kSvgRequest).lights.value().keyframes);
    for (const Marks marks : alone.picture.marks.values())
      EXPECT_EQ(marks & (mark::press | mark::presses | mark::proof | mark::weight), mark::none);
  }
}

TEST(FlipScene, AToysLightsLieApartAndInsideItsChartAtAnyWidth) {
  for (const std::string name : {"merlin", "cube", "orbix"})
    for (const std::size_t width : {20, 24, 30, 80}) {
      const flip::Setup setup = usual_setup(*find_game(name));
      const Game game{setup, setup.on_lights(Values(setup.system.lights(), 1))};
      const Scene scene = make_scene(game, {}, view::terminal_request({width}));
      std::vector<Place> seen;
      for (const std::optional<Place>& place : scene.chart.value().places.values()) {
        if (!place) continue;
        EXPECT_GE(std::min({place->x, place->y, scene.chart->extent.x - place->x, scene.chart->extent.y - place->y}),
                  50);
        for (const Place other : seen)
          EXPECT_GE(std::max(std::abs(other.x - place->x), std::abs(other.y - place->y)), 100);
        seen.push_back(*place);
      }
      EXPECT_EQ(seen.size() == setup.system.lights(), scene.window.size == scene.board) << name << width;
      std::istringstream lines(view::render_terminal(scene, {width}));
      for (std::string line; std::getline(lines, line);) EXPECT_LE(io::display_width(line), width) << line;
    }
}

TEST(FlipScene, ALongFilmSkipsAheadAndStillEndsDark) {
  const Size size{600, 600};
  const Game game{{System(GridRule{size, Diamond{0}}), All{}, size}, BitGrid(size, true)};
  SceneRequest wanted = view::kPageRequest;
  wanted.window = {{0, 0}, Cell{599, 599}};
  wanted.moment = size.area();
  const Scene scene = make_scene(game, {}, wanted);
  ASSERT_EQ(scene.timeline.spans.size(), 2U);
  EXPECT_EQ(std::ranges::count(scene.lights.value().keyframes.back().values(), 0), scene.timeline.spans.back().first);
  EXPECT_EQ(std::ranges::count(scene.picture.marks.values(), mark::pressed), size.area());
}

}  // namespace
}  // namespace gridsmith::flip
