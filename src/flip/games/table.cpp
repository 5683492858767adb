#include "flip/formats/hexagon_text.hpp"
#include "flip/games/games.hpp"

namespace gridsmith::flip {
namespace {

std::vector<KnownGame> handheld_games() {
  return {
      {.name = "lights-out",
       .title = "Lights Out",
       .about = "A press flips a light and its four neighbours.",
       .size = {5, 5},
       .shape = Pattern::plus},
      {.name = "mini",
       .title = "Mini Lights Out",
       .about = "A press flips a light and its four neighbours, and the edges wrap round.",
       .size = {4, 4},
       .shape = Pattern::plus,
       .torus = true},
      {.name = "2000",
       .title = "Lights Out 2000",
       .about = "A press takes a light and its four neighbours from off to red, to green, and to off.",
       .size = {5, 5},
       .shape = Pattern::plus,
       .states = 3,
       .goal = "Turn every light off.",
       .state_names = {"off", "red", "green"}},
      {.name = "deluxe",
       .title = "Lights Out Deluxe",
       .about = "The usual rule, on a larger board.",
       .size = {6, 6},
       .shape = Pattern::plus},
      {.name = "deluxe-x",
       .title = "Deluxe, with the X",
       .about = "A press flips a light and its diagonal neighbours.",
       .size = {6, 6},
       .shape = Pattern::x},
      {.name = "xl-25",
       .title = "XL-25",
       .about = "A press flips a light and those a knight’s move away.",
       .size = {5, 5},
       .shape = Pattern::knight,
       .target = All{1}},
      {.name = "merlin",
       .title = "Merlin’s Magic Square",
       .about = "A corner flips its block of four, an edge its side, and the centre a plus.",
       .size = {3, 3},
       .toy = make_merlin,
       .target = Values{1, 1, 1, 1, 0, 1, 1, 1, 1},
       .goal = "Light all but the centre."},
      {.name = "cube",
       .title = "Lights Out Cube",
       .about = "Each face has nine lights, and a press reaches across the edges.",
       .size = {6, 9},
       .toy = make_cube},
      {.name = "orbix",
       .title = "Orbix",
       .about = "On a ball, a press flips the five lights round it, and not itself.",
       .size = {2, 6},
       .toy = make_orbix,
       .target = All{1}},
  };
}

std::vector<KnownGame> screen_games() {
  return {
      {.name = "turning-cubes",
       .title = "Turning cubes",
       .about = "As in Genshin Impact: a hit turns a cube and its neighbours.",
       .size = {1, 5},
       .shape = Pattern::plus,
       .states = 4,
       .choices = {.size = true, .states = true, .torus = true, .buttons = true},
       .target = Same{},
       .goal = "Make all the cubes face the same way.",
       .turning = true},
      {.name = "compass",
       .title = "Compass",
       .about = "As in Honkai: Star Rail. Each of your buttons turns some of three rings.",
       .size = {1, 3},
       .sample_buttons = {{0, 1, 1}, {1, 1, 2}, {0, 2}},
       .states = 6,
       .choices = {.buttons = true},
       .goal = "Turn every ring to 0.",
       .turning = true},
      {.name = "light-box",
       .title = "Light box",
       .about = "As in RuneScape. Each of your eight buttons flips lights of its own.",
       .size = {5, 5},
       .sample_buttons = {{0, 2, 3, 6, 9, 11, 12, 17, 20, 24},
                          {1, 2, 5, 7, 10, 13, 14, 18, 21},
                          {0, 4, 5, 8, 9, 12, 15, 16, 19, 22},
                          {3, 4, 6, 7, 11, 14, 16, 20, 23},
                          {1, 3, 8, 10, 12, 13, 17, 19, 22, 24},
                          {2, 5, 6, 9, 15, 18, 19, 21, 23},
                          {0, 7, 8, 11, 13, 15, 17, 20, 21},
                          {1, 4, 10, 14, 16, 18, 22, 23, 24}},
       .choices = {.buttons = true},
       .target = All{1}},
      {.name = "tatham",
       .title = "Tatham’s Flip",
       .about = "Each cell has a pattern of its own, which the game’s ID states.",
       .size = {3, 3},
       .sample_buttons = {{0, 1, 3},
                          {1, 2, 3, 5},
                          {2, 4, 5},
                          {0, 3, 6, 7},
                          {0, 4, 5, 6, 8},
                          {2, 5, 7},
                          {3, 4, 6},
                          {4, 6, 7, 8},
                          {4, 5, 8}},
       .buttons_on_cells = true,
       .choices = {.size = true, .states = true, .buttons = true},
       .zero_is_lit = true},
      {.name = "arrow",
       .title = "Arrow puzzle",
       .about = "As in Exponential Idle: a press turns an arrow and the eight round it.",
       .size = {4, 4},
       .shape = Pattern::square,
       .states = 4,
       .choices = {.size = true},
       .goal = "Turn every arrow up, to 1.",
       .symbols = "1234",
       .turning = true},
  };
}

std::vector<KnownGame> hexagon_games() {
  return {
      {.name = "arrow-hex",
       .title = "Arrow puzzle, on a hexagon",
       .about = "As in Exponential Idle: a press turns an arrow and the six round it.",
       .size = {7, 7},
       .shape = hexagon_of_side(4),
       .states = 6,
       .choices = {.states = true},
       .goal = "Turn every arrow up, to 1.",
       .symbols = "123456",
       .turning = true},
      {.name = "glimmer-gloom",
       .title = "Glimmer and Gloom",
       .about = "As in Flight Rising: a press flips a tile and the six round it. Your colour is the target.",
       .size = {9, 9},
       .shape = hexagon_of_side(5),
       .choices = {.size = true}},
  };
}

}  // namespace

std::span<const KnownGame> known_games() {
  static const std::vector<KnownGame> games = [] {
    std::vector<KnownGame> all = handheld_games();
    for (KnownGame& game : screen_games()) all.push_back(std::move(game));
    for (KnownGame& game : hexagon_games()) all.push_back(std::move(game));
    return all;
  }();
  return games;
}

}  // namespace gridsmith::flip
