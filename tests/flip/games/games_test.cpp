#include "flip/games/games.hpp"

#include <gmock/gmock.h>

#include <string>

#include "support/workspace.hpp"

namespace gridsmith::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::StartsWith;

MATCHER_P(PrintsFirst, text, "") { return arg.status == 0 && arg.out.starts_with(text); }

class Games : public ::testing::Test, protected Workspace {
 protected:
  Ran solve(const std::string& arguments, const std::string& input = "") const {
    return run("gridsmith solve flip --game " + arguments, input);
  }
};

TEST_F(Games, HaveTheirPublishedValues) {
  const std::string dark_25(25, '0');
  EXPECT_THAT(solve("lights-out --all-on --fewest"), PrintsFirst("Possible\n15\n"));
  EXPECT_THAT(solve("lights-out --all-on --count"), Prints("4\n"));
  EXPECT_THAT(solve("mini --nullity"), Prints("0\n"));
  EXPECT_THAT(solve("mini", "1101\n1000\n0000\n1000\n"), Prints("Possible\n1\n0 0\n"));
  EXPECT_THAT(solve("2000 --count", dark_25), Prints("27\n"));
  EXPECT_THAT(solve("deluxe --all-on"), PrintsFirst("Possible\n28\n"));
  EXPECT_THAT(solve("deluxe-x --all-on"), PrintsFirst("Possible\n20\n"));
  EXPECT_THAT(solve("xl-25", dark_25), PrintsFirst("Possible\n17\n"));
  EXPECT_THAT(solve("xl-25 --all-on"), Prints("Possible\n0\n"));
  EXPECT_THAT(solve("cube --nullity"), Prints("6\n"));
  EXPECT_THAT(solve("orbix --nullity"), Prints("0\n"));
  EXPECT_THAT(solve("orbix", "000000000000"), PrintsFirst("Possible\n12\n"));
  EXPECT_THAT(solve("merlin --output-format grid", "000\n000\n000\n"), Prints("Possible\n1 1 1 1 0 1 1 1 1\n"));
  EXPECT_THAT(solve("turning-cubes --states 3 --fewest", "1,0,2"), PrintsFirst("Possible\n3\n"));
  EXPECT_THAT(solve("glimmer-gloom --nullity --size 5"), Prints("0\n"));
  const std::string arrows =
      "   6 5 6 3\n  6 1 6 5 5\n 3 5 5 3 3 6\n6 2 2 6 5 6 1\n 3 5 6 2 3 1\n  4 2 4 3 6\n   3 2 5 4\n";
  EXPECT_THAT(solve("arrow-hex --count", arrows), Prints("3888\n"));
  EXPECT_THAT(solve("arrow-hex --fewest", arrows), PrintsFirst("Possible\n62\n"));
  EXPECT_THAT(solve("arrow --fewest", "441\n441\n111\n"), Prints("Possible\n1\n0 0\n"));
}

TEST_F(Games, ToysAreWiredAsTheirSamplesAre) {
  for (const std::string toy : {"cube", "orbix", "merlin", "turning-cubes"}) {
    const std::string file = " samples/games/" + toy + ".json --fewest";
    EXPECT_THAT(solve(toy + file), Prints(run("gridsmith solve flip" + file).out)) << toy;
  }
  EXPECT_THAT(solve("orbix", R"({"lights": [0,0,0,0,0,0,0,0,0,0,0,0], "buttons": [[1]]})"),
              ExitsSaying(2, "another game"));
}

TEST_F(Games, TheCubeMayBeTypedAsItsNet) {
  const std::string net =
      "___110______\n___100______\n___000______\n100000000001\n000000000000\n000000000000\n"
      "___000______\n___000______\n___000______\n";
  EXPECT_THAT(solve("cube --fewest", net), Prints("Possible\n1\n9\n"));
}

TEST_F(Games, TakeOnlyTheirOwnChoices) {
  EXPECT_THAT(solve("'Lights Out 2000' --nullity"), Prints("3\n"));
  EXPECT_THAT(solve("XL25 --all-on --target off"), PrintsFirst("Possible\n17\n"));
  EXPECT_THAT(solve("turning-cubes --torus --fewest", "0 0 1 1 0"), Prints("Possible\n1\n0 0\n"));
  EXPECT_THAT(solve("merlin --symbols 12", "222\n212\n222\n"), Prints("Possible\n0\n"));
  const std::pair<std::string, std::string> refusals[] = {
      {"pong", "lights-out, mini, 2000"},  {"xl-25 --pattern x", "--pattern makes this another game than XL-25"},
      {"xl-25 --torus", "--torus makes"},  {"lights-out --states 3", "--states makes"},
      {"lights-out --hex", "--hex makes"}, {"lights-out", "Lights Out has 5x5 lights, but this board is 2x3"},
      {"orbix", "Orbix has 12 lights"},    {"turning-cubes", "one row"},
      {"light-box", "\"buttons\""},        {"tatham", "ID"},
  };
  for (const auto& [arguments, words] : refusals) EXPECT_THAT(solve(arguments, "010\n110\n"), ExitsSaying(2, words));
}

TEST_F(Games, EveryOneGoesThroughGenSolveCheckAndShow) {
  for (const flip::KnownGame& game : flip::known_games()) {
    if (!game.sample_buttons.empty()) continue;
    const bool has_grid = game.shape.has_value();
    for (const std::string file : {has_grid ? "level.txt" : "level.in", "level.json"}) {
      const std::string problem = " flip " + file + " --fewest";
      const Ran ran = run("gridsmith gen flip --presses 2 --seed 1 --game " + std::string(game.name) + " -o " + file +
                          " && gridsmith solve" + problem + " > out && gridsmith check" + problem +
                          " out && head -2 out && gridsmith show" + problem);
      EXPECT_THAT(ran.out, HasSubstr("Possible\n2\n" + std::string(game.title) + ": ")) << game.name << ran;
    }
  }
}

TEST_F(Games, AreListedWithProblemsThatOpen) {
  EXPECT_THAT(run("gridsmith gen flip --games").out, HasSubstr("\nxl-25          XL-25. A press flips"));
  write("open.py", R"(
import json, subprocess, sys
for game in json.load(sys.stdin):
    shown = subprocess.run(["gridsmith", "show", "flip", "--hide-solution"], input=json.dumps(game["problem"]).encode(),
                           stdout=subprocess.PIPE, check=True).stdout.decode()
    assert shown.startswith(game["title"]) and game["goal"] in shown, shown
    print(end=".")
)");
  EXPECT_THAT(run("gridsmith gen flip --games --format json | python3 open.py"),
              Prints(std::string(flip::known_games().size(), '.')));
}

TEST_F(Games, AreDrawnInTheirOwnWordsAndColours) {
  EXPECT_THAT(run("gridsmith show flip --game 2000", "12000" + std::string(20, '0')).out,
              AllOf(HasSubstr("● red (1)"), HasSubstr("◆ green (1)")));
  EXPECT_THAT(run("gridsmith show flip --game xl-25 --all-on --hide-solution").out,
              AllOf(StartsWith("XL-25\n"), HasSubstr("Turn every light on.")));
}

}  // namespace
}  // namespace gridsmith::testing
