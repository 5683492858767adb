#include <gmock/gmock.h>

#include <cmath>
#include <map>
#include <string>

#include "core/random.hpp"
#include "flip/checker/rule_replay.hpp"
#include "flip/formats/hexagon_text.hpp"
#include "support/workspace.hpp"

namespace gridsmith::testing {
namespace {

using flip::Values;

flip::GridRule draw_hexagons(Random& random, unsigned states, std::size_t most_lights) {
  flip::Hexagons rows;
  Values cells;
  for (std::size_t left = random.between(1, 5), parity = random.between(0, 1); left != 0; --left, parity ^= 1) {
    rows.row_lengths.push_back(1 + parity + 2 * random.between(0, 2));
    for (std::size_t cell = 0; cell < rows.row_lengths.back(); ++cell) {
      const bool is_full = static_cast<std::size_t>(std::ranges::count(cells, 0)) == most_lights;
      cells.push_back(is_full || random.between(0, 3) == 0 ? io::kHole : 0);
    }
  }
  flip::HexLights board = flip::fill_hexagons(rows, cells, states);
  return {board.lights.cells.size(), rows, false, board.lights.holes, states};
}

/// Two hexagons touch if their centres are one width apart.
Values press_by_distance(const flip::GridRule& rule, std::size_t button, Values lights) {
  const auto centre_of = [&](std::size_t index) {
    const std::size_t row = index / rule.size.columns;
    const auto length = static_cast<double>(std::get<flip::Hexagons>(rule.shape).row_lengths[row]);
    return std::pair(static_cast<double>(index % rule.size.columns) - length / 2,
                     static_cast<double>(row) * std::sqrt(0.75));
  };
  const auto is_hole = [&](std::size_t index) {
    return rule.holes[{index / rule.size.columns, index % rule.size.columns}];
  };
  for (std::size_t light = 0; light < lights.size(); ++light) {
    const double distance = std::hypot(centre_of(light).first - centre_of(button).first,
                                       centre_of(light).second - centre_of(button).second);
    if (distance < 1.01 && !is_hole(light) && !is_hole(button))
      lights[light] = static_cast<std::uint8_t>((lights[light] + 1U) % rule.states);
  }
  return lights;
}

TEST(Hexagons, AgreeWithASearchOfEveryPosition) {
  Random random(1);
  int impossible = 0;
  for (int round = 0; round < 60; ++round) {
    SCOPED_TRACE(round);
    constexpr std::pair<unsigned, std::size_t> kSizes[] = {{2, 9}, {3, 5}, {6, 3}};
    const auto [states, most_lights] = kSizes[round % 3];
    const flip::GridRule rule = draw_hexagons(random, states, most_lights);
    const flip::System system(rule);
    const Context context(Options{});
    const flip::RuleReplay replay(system, context);
    const Values dark(system.lights());
    Values target = dark;
    for (std::size_t light = 0; light < dark.size(); ++light) {
      Values once = dark;
      once[light] = 1;
      ASSERT_EQ(replay.steps_added(once), press_by_distance(rule, light, dark));
      if (!system.changes(light).empty()) target[light] = static_cast<std::uint8_t>(random.between(0, states - 1));
    }
    std::map<Values, std::uint64_t> fewest{{dark, 0}};
    std::vector<Values> queue{dark};
    for (std::size_t next = 0; next < queue.size(); ++next)
      for (std::size_t button = 0; button < dark.size(); ++button)
        if (Values after = press_by_distance(rule, button, queue[next]);
            fewest.emplace(after, fewest[queue[next]] + 1).second)
          queue.push_back(std::move(after));
    const std::optional<flip::Shortest> found = flip::Solver(system, target).solve_fewest(dark);
    ASSERT_EQ(found.has_value(), fewest.contains(target));
    impossible += found ? 0 : 1;
    if (!found) continue;
    EXPECT_EQ(found->total, fewest[target]);
    EXPECT_EQ(replay.steps_added(found->presses), target);
  }
  EXPECT_GT(impossible, 3);
  EXPECT_LT(impossible, 55);
}

TEST(Hexagons, AnyTextIsReadOrRefusedAtAPlace) {
  Random random(2);
  const std::string pieces[] = {"0", "1", "1", " ", "\n", "\n", "\r\n", "_",   "/",
                                "]", "[", ".", "#", "12", "１", "\xff", "```", ","};
  int read = 0;
  for (int round = 0; round < 3000; ++round) {
    std::string text;
    for (std::size_t left = random.between(0, 9); left != 0; --left)
      text += pieces[random.between(0, std::size(pieces) - 1)];
    try {
      for (flip::HexLights& board : flip::read_hexagons({"board", text}, {}, round % 2 == 0))
        read +=
            flip::System(flip::GridRule{board.lights.cells.size(), board.rows, false, board.lights.holes}).lights() != 0
                ? 1
                : 0;
    } catch (const io::InputError& error) {
      EXPECT_TRUE(error.fault.place.has_value()) << text;
    }
  }
  EXPECT_GT(read, 300);
}

class HexCommand : public ::testing::Test, protected Workspace {};

TEST_F(HexCommand, ReadsThemAsPeoplePrintThem) {
  for (const std::string board :
       {" 1 1\n0 1 1\n 0 0\n", "11\r\n011\r\n00", "\xEF\xBB\xBF,1,,1,\n0,,1,,1\n,0,,0,\n,,,,\n", "11/011/00",
        " # #\n\n. # #\n\n . .\n", "[[1,1],[0,1,1],[0,0]]", R"({"lights": [[1, 1], [0, 1, 1], [0, 0]]})",
        R"({"lights": ["11", "011", "00"]})", "_11_\n011\n_00_\n"}) {
    const std::string column = board.starts_with('_') ? "2" : "1";
    EXPECT_THAT(run("gridsmith solve flip --hex --fewest", board), Prints("Possible\n1\n0 " + column + "\n")) << board;
  }
  EXPECT_THAT(run("gridsmith solve flip --hex --size 2 --fewest", "1101100"), Prints("Possible\n1\n0 1\n"));
  EXPECT_THAT(run("gridsmith solve flip --hex --size 2 --all-on --fewest"), Prints("Possible\n1\n1 1\n"));
  EXPECT_THAT(run("gridsmith solve flip --hex --many --count", "1\n\n11\n1\n"), Prints("1\n4\n"));
  EXPECT_THAT(run("gridsmith solve flip --hex --fewest --target '[[1,1],[0,1,1],[0,0]]'", "00/000/00"),
              Prints("Possible\n1\n0 1\n"));
}

TEST_F(HexCommand, RefusesWhatIsNoHexagon) {
  EXPECT_THAT(run("gridsmith solve flip --hex", " 1 1\n0 1 1\n 0 0 1\n"),
              ExitsSaying(2, ":3:2: this row has 3 cells and the one above has 3"));
  EXPECT_THAT(run("gridsmith solve flip --hex", " 1 1\n0 2 1\n"), ExitsSaying(2, ":2:3: expected a light"));
  EXPECT_THAT(run("gridsmith solve flip --hex", "1101100"), ExitsSaying(2, "--size 2"));
  EXPECT_THAT(run("gridsmith solve flip --hex --size 3", "11/011/00"), ExitsSaying(2, "hexagon of side 3"));
  EXPECT_THAT(run("gridsmith solve flip --hex --torus", "1"), ExitsSaying(2, "cannot be used with"));
  EXPECT_THAT(run("gridsmith solve flip --hex --size 60000 --all-on"), ExitsSaying(2, "at most"));
  EXPECT_THAT(run("gridsmith check flip --hex - <(echo Possible 1 0 2)", "11/011/00"), ExitsSaying(1, "a hole"));
}

TEST_F(HexCommand, DrawsThemCentred) {
  EXPECT_THAT(run("gridsmith show flip --hex --fewest", "11/011/00").out,
              ::testing::HasSubstr("\n0  ●  ●*\n1 ·  ●  ●\n2  ·  ·\n"));
}

}  // namespace
}  // namespace gridsmith::testing
