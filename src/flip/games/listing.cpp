#include "flip/games/games.hpp"
#include "flip/options.hpp"
#include "flip/scene/wording.hpp"

namespace gridsmith::flip {
namespace {

using io::Value;

Value dark_problem(const Setup& setup) {
  Value::Members members{{"puzzle", "flip"}};
  const Settings rule = rule_of(setup);
  for (const auto& [name, given] : rule.entries()) members.emplace_back(name, given.value);
  members.emplace_back("lights", lights_value(setup, setup.all_at(0)));
  return members;
}

Value list_choices(KnownGame::Choices choices) {
  const std::pair<const char*, bool> all[] = {
      {"size", choices.size}, {"states", choices.states}, {"torus", choices.torus}, {"buttons", choices.buttons}};
  Value::List names;
  for (const auto& [name, is_free] : all)
    if (is_free) names.emplace_back(name);
  return names;
}

Value describe_game(const KnownGame& game) {
  const Setup setup = usual_setup(game);
  const std::optional<Drawing> drawing = drawing_of(setup);
  const Size buttons = setup.button_layout();
  Values pressed(setup.system.lights());
  for (const Change& change : setup.system.changes(buttons.rows / 2 * buttons.columns + buttons.columns / 2))
    pressed[change.light] = static_cast<std::uint8_t>(change.steps);
  Value::List sample;
  Value::List places;
  for (std::size_t light = 0; light < pressed.size(); ++light) {
    if (setup.is_hole(light)) continue;
    sample.emplace_back(pressed[light]);
    if (!drawing) continue;
    const auto [x, y] = drawing->places[light];
    places.emplace_back(Value::List{static_cast<double>(x) / kCellWidth, static_cast<double>(y) / kCellWidth});
  }
  Value::Members members{{"name", std::string(game.name)},
                         {"title", std::string(game.title)},
                         {"about", std::string(game.about)},
                         {"goal", Wording(setup, &game).goal()},
                         {"stateNames", Value::List(game.state_names.begin(), game.state_names.end())},
                         {"adjustable", list_choices(game.choices)},
                         {"problem", dark_problem(setup)},
                         {"columns", game.size.columns},
                         {"sample", sample}};
  if (drawing) members.emplace_back("places", places);
  return members;
}

}  // namespace

Value list_games() {
  Value::List games;
  for (const KnownGame& game : known_games()) games.push_back(describe_game(game));
  return games;
}

}  // namespace gridsmith::flip
