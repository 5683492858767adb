#include <algorithm>
#include <cstdlib>
#include <map>
#include <set>
#include <vector>

#include "kit/each_puzzle.hpp"
#include "kit/process/trial.hpp"
#include "kit/test_set.hpp"
#include "puzzle/validation.hpp"

namespace gridsmith::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

/// The board's own bytes, without a title line.
std::string generated(const std::string& name, Settings settings, std::uint64_t seed) {
  settings.set("seed", seed);
  const std::string text = io::written_by([&](io::Output& output) {
    find_puzzle(name).generate({{}, settings}, output);
  });
  return text.starts_with("# gridsmith") ? text.substr(text.find('\n') + 1) : text;
}

std::string solved(const std::string& name, const std::string& input, const Settings& settings = {}) {
  return io::written_by([&](io::Output& output) { find_puzzle(name).solve({{"input", input}, settings}, output); });
}

/// FNV-1a.
std::uint32_t hash_of(const std::string& text) {
  std::uint32_t hash = 2166136261;
  for (const unsigned char byte : text) hash = (hash ^ byte) * 16777619;
  return hash;
}

class Gen : public PuzzleTest {};
GRIDSMITH_FOR_EACH_PUZZLE(Gen);

// These bytes are a promise to users. Add a family rather than change one.
const std::map<std::string, std::uint32_t> kHashes = {
    {"even all-even", 3100398883},    {"even all-odd", 2123949332},      {"even checkerboard", 1748754841},
    {"even column", 1239892873},      {"even corners", 3440308633},      {"even empty", 3857664801},
    {"even fixed set", 681315427},    {"even left-edge", 807810817},     {"even random", 3543376091},
    {"even row", 3412525549},         {"even single", 2130307915},       {"even sparse", 461498156},
    {"flip --presses", 1875844050},   {"flip all-off", 3674362611},      {"flip all-on", 1535371250},
    {"flip fixed set", 501111883},    {"flip high-nullity", 3088057670}, {"flip random", 442059341},
    {"flip single", 757027451},       {"flip solvable", 2339786931},     {"flip unsolvable", 753764718},
    {"knight distinct", 954608383},   {"knight divisors", 1956736712},   {"knight fixed set", 191109460},
    {"knight huge", 3417962880},      {"knight late-route", 3029556498}, {"knight near-time", 2622033078},
    {"knight open", 285187629},       {"knight random", 1674448265},     {"knight survivor", 3589699678},
    {"knight whole set", 4176732809}, {"flip whole set", 1395076074},    {"even whole set", 1760105711},
};

void expect_stored_hash(const std::string& key, const std::string& text) {
  EXPECT_EQ(kHashes.contains(key) ? kHashes.at(key) : 0, hash_of(text))
      << "{\"" << key << "\", " << hash_of(text) << "},";
}

TEST_P(Gen, EveryFamilyWritesLegalTestsWithTheStoredHash) {
  for (const FamilyInfo& family : find_puzzle(puzzle.name).families()) {
    const Settings plain{{"family", std::string(family.name)}};
    std::string all;
    for (const std::string size : {"", "3", "4", "9", "17", "5x70"}) {
      Settings settings = plain;
      if (!size.empty()) settings.set("size", size);
      const std::string text = generated(name, settings, 7 + size.size());
      all += text;
      if (size == "5x70") continue;
      EXPECT_EQ(illegality(puzzle, {"input", text}), "") << family.name << " " << size;
    }
    expect_stored_hash(name + " " + std::string(family.name), all);
  }
}

TEST_P(Gen, TheFixedSetIsLegalHasNoRepeatAndReachesTheLimits) {
  const std::vector<kit::Test> tests = kit::test_set(puzzle);
  // With their answers and three other files, they must be fewer than the 100 that Hydro takes.
  EXPECT_LE(tests.size(), 48);
  EXPECT_EQ(tests.front().input(), sample(name + "-1.in"));
  std::set<std::string> inputs;
  std::set<long long> heights;
  std::string all;
  for (const kit::Test& test : tests) {
    const std::string input = test.input();
    ASSERT_EQ(illegality(puzzle, {test.name, input}), "");
    EXPECT_TRUE(inputs.insert(input).second) << test.name;
    EXPECT_EQ(kit::test_text(puzzle.test_kit(), kit::parse_test(puzzle.test_kit(), input)), input);
    heights.insert(std::stoll(input));
    all += input;
    // The tests of release 1.0.0 keep their bytes and their numbers.
    if (inputs.size() == (name == "flip" ? 28 : 26)) expect_stored_hash(name + " fixed set", all);
  }
  EXPECT_EQ(*heights.begin(), puzzle.test_kit().contest_side.lowest);
  EXPECT_EQ(*heights.rbegin(), puzzle.test_kit().contest_side.highest);
  expect_stored_hash(name + " whole set", all);
}

TEST_P(Gen, TheSeedThatItTellsRepeatsTheBoard) {
  const Ran fresh = workspace.run("gridsmith gen " + name);
  ASSERT_THAT(fresh.err, StartsWith("gridsmith: using --seed "));
  const Ran again = workspace.run("gridsmith gen " + name + fresh.err.substr(fresh.err.find(" --seed")));
  EXPECT_TRUE(again.out == fresh.out);
  EXPECT_EQ(again.err, "");
  EXPECT_TRUE(workspace.run("gridsmith gen " + name).out != fresh.out);
}

TEST_P(Gen, SolveReadsEveryFormatWithTheOptionsThatItTells) {
  const std::string extra = name == "knight" ? " --time 9 --max-period 999 --density 0.6 --leap 1,3"
                            : name == "flip" ? " --family solvable --torus"
                                             : " --max-coins 1000000000000000000";
  std::vector<std::string> outputs = {"a.txt", "a.csv", "a.TSV", "b.txt --format grid"};
  if (name == "flip") outputs.insert(outputs.end(), {"a.pbm", "c.txt --format pbm"});
  for (const std::string size : {"6", "4x11", "11x4"}) {
    std::set<std::string> answers;
    for (const std::string& output : outputs) {
      const Ran made = workspace.run("gridsmith gen " + name + extra + " --seed 3 --size " + size + " -o " + output);
      const std::string options = made.err.empty() ? "" : made.err.substr(made.err.find(" --"));
      const Ran answer = workspace.run("gridsmith solve " + name + " " + output.substr(0, 5) + options);
      EXPECT_EQ(answer.status, 0) << output << made << answer;
      answers.insert(answer.out);
    }
    EXPECT_EQ(answers.size(), 1) << size;
  }
}

TEST_P(Gen, ListsEveryFamily) {
  const std::string list = "\n" + workspace.run("gridsmith gen " + name + " --list").out;
  for (const FamilyInfo& family : find_puzzle(puzzle.name).families())
    EXPECT_THAT(list, HasSubstr("\n" + std::string(family.name) + " "));
}

TEST(GenKnight, PromisedSurvivorsSurvive) {
  for (const std::string family : {"survivor", "near-time", "divisors", "distinct", "late-route"})
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
      const std::string side = std::to_string(3 + seed % 5);
      const std::string input =
          generated("knight", {{"family", family}, {"size", side}, {"time", std::to_string(seed)}}, seed);
      EXPECT_NE(solved("knight", input), "0\n") << input;
    }
}

TEST(GenKnight, TheLateRouteOpensJustInTime) {
  for (const int time : {100, 101}) {
    const std::string input = generated("knight", {{"family", "late-route"}, {"time", std::to_string(time)}}, 1);
    EXPECT_THAT(solved("knight", input), StartsWith("2\n"));
    EXPECT_THAT(solved("knight", input, {{"time", std::to_string(time + 2)}}), StartsWith("1\n"));
  }
}

TEST(GenFlip, BoardsAreSolvableOrOneLightAwayAsPromised) {
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    Settings settings{{"size", std::to_string(2 + seed % 6)}};
    if (seed % 4 == 0) settings.set("torus", true);
    const Settings rules = settings.has("torus") ? Settings{{"torus", true}} : Settings{};
    const auto is_solvable = [&](const std::string& input) { return solved("flip", input, rules) != "Impossible\n"; };
    for (const std::string family : {"solvable", "high-nullity"}) {
      settings.set("family", family);
      EXPECT_TRUE(is_solvable(generated("flip", settings, seed)));
    }
    settings.set("family", "unsolvable");
    const std::string input = generated("flip", settings, seed);
    EXPECT_FALSE(is_solvable(input)) << input;
    bool one_light_away = false;
    for (std::size_t light = input.find('\n') + 1; light < input.size(); light += 2) {
      std::string changed = input;
      changed[light] ^= 1;
      one_light_away = one_light_away || is_solvable(changed);
    }
    EXPECT_TRUE(one_light_away) << input;
  }
}

/// The fewest presses for each 4x4 board, by trying every set of presses. 17 means unsolvable.
std::vector<int> fewest_by_board(int distance) {
  std::vector<int> fewest(1 << 16, 17);
  std::vector<unsigned> boards = {0};
  for (int press = 0; press < 16; ++press) {
    unsigned flipped = 0;
    for (int cell = 0; cell < 16; ++cell)
      if (std::abs(cell / 4 - press / 4) + std::abs(cell % 4 - press % 4) <= distance) flipped |= 1U << cell;
    for (int set = 0; set < 1 << press; ++set) boards.push_back(boards[set] ^ flipped);
  }
  for (unsigned set = 0; set < boards.size(); ++set)
    fewest[boards[set]] = std::min(fewest[boards[set]], std::popcount(set));
  return fewest;
}

TEST(GenFlip, NeedsExactlyTheChosenPressesOrRefuses) {
  std::string all;
  for (const int distance : {0, 1, 2, 4}) {
    const std::vector<int> fewest = fewest_by_board(distance);
    for (int presses = 0; presses <= 16; ++presses) {
      const Settings settings{
          {"size", "4"}, {"distance", std::to_string(distance)}, {"presses", std::to_string(presses)}};
      if (std::ranges::count(fewest, presses) == 0) {
        EXPECT_THROW(generated("flip", settings, 1), ArgumentError) << distance << " " << presses;
        break;
      }
      const std::string input = generated("flip", settings, 1);
      unsigned board = 0;
      for (unsigned cell = 0; cell < 16; ++cell) board |= (input[4 + 2 * cell] & 1U) << cell;
      EXPECT_EQ(fewest[board], presses) << input;
      all += input;
    }
  }
  expect_stored_hash("flip --presses", all);
}

TEST(GenCommand, DensityIsExactInEitherSpelling) {
  const auto board = [](const std::string& density) { return generated("flip", {{"density", density}}, 1); };
  EXPECT_EQ(board("0.125"), board("12.5%"));
  EXPECT_EQ(board(".3"), board("30%"));
  EXPECT_NE(board("0.3"), board("0.4"));
  EXPECT_EQ(board("1").find('0', 6), std::string::npos);
  EXPECT_EQ(board("0").find('1', 6), std::string::npos);
  for (const std::string bad : {"", ".", "%", "30", "1.01", "-0.1", "0.1.2", "1e-1", "0.0000000001"})
    EXPECT_THROW(board(bad), ArgumentError) << bad;
}

TEST(GenCommand, StreamsTheLargestEvenBoard) {
  EXPECT_THAT(Workspace().run("gridsmith gen even --size 100000 --family empty --seed 1 | head -c 20"),
              Prints("100000 100000\n0 0 0 "));
}

TEST(GenCommand, RefusesWhatItCannotMakeAndWritesNothing) {
  const Workspace workspace;
  for (const auto& [arguments, words] : std::map<std::string, std::string>{
           {"even --family nope", "a family of even (random, "},
           {"even --time 3", "--time is an option of knight, not of even"},
           {"even --size 100001", "at most 10000000000 cells"},
           {"even --size 2 --format pbm", "only a board of bits"},
           {"even --seed 99999999999999999999", "--seed: expected a seed"},
           {"knight --size 4097", "sides from 1 to 4096"},
           {"knight --size 3x4 --format contest", "only square boards"},
           {"knight --family survivor --size 1x9", "no move on a board of this size"},
           {"knight --family survivor --size 3 --start 2,2", "no move from that start"},
           {"knight --leap 0,0", "a leap that moves"},
           {"flip --family single --presses 2", "the family single takes no --presses"},
           {"flip --family unsolvable --size 3 --distance 1", "every board of this size and rule is solvable"},
           {"flip --size 5 --presses 24", "23 always suffice"},
       })
    EXPECT_THAT(workspace.run("gridsmith gen -o board " + arguments), ExitsSaying(2, words)) << arguments;
  EXPECT_THAT(workspace.run("gridsmith gen flip -o board --size 5 --presses 9 --budget 0"), ExitsSaying(3, "budget"));
  EXPECT_THAT(workspace.files(), ::testing::IsEmpty());
}

}  // namespace
}  // namespace gridsmith::testing
