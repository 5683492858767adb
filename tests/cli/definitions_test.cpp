// No subcommand may ignore an operand or an option that it was given.

#include <algorithm>
#include <map>
#include <vector>

#include "cli/registry.hpp"
#include "support/workspace.hpp"

namespace gridsmith::testing {
namespace {

/// For each subcommand, lines that succeed, and between them take each of its ways of finding a board.
const std::map<std::string_view, std::vector<std::string>> kLines = {
    {"solve",
     {"lights-out samples/flip-1.in", "lights-out --size 5 --all-on", "lights-out --size 5 --nullity",
      "lights-out samples/flip-2.in --many", "flip samples/games/merlin.json", "knight samples/knight-2.in",
      "even samples/even-2.in"}},
    {"check",
     {"lights-out samples/flip-2.in samples/flip-2.ans", "lights-out --size 5 --all-on all-on.out",
      "lights-out --size 5 --nullity two.out", "knight samples/knight-2.in samples/knight-2.ans",
      "even samples/even-1.in samples/even-1.ans"}},
    {"show",
     {"lights-out samples/flip-2.in", "flip samples/flip-2.in --answer samples/flip-2.ans",
      "lights-out --size 5 --all-on", "knight samples/knight-2.in", "even samples/even-2.in"}},
    {"gen",
     {"flip --seed 1", "flip --like samples/games/merlin.json --seed 1", "flip --list", "knight --seed 1",
      "even --size 3 --seed 1"}},
    {"validate", {"even samples/even-1.in"}},
    {"learn", {"even"}},
    {"judge", {"flip --input samples/flip-1.in --sandbox off solver.py"}},
    {"stress", {"flip --budget 0 --max-size 1 --sandbox off solver.py"}},
    {"grade", {"flip class --sandbox off"}},
    {"export", {"flip --for oj -o package --force"}},
};

class Arguments : public ::testing::Test, protected Workspace {
 protected:
  Arguments() {
    run("gridsmith solve lights-out --size 5 --all-on >all-on.out; echo 2 >two.out; mkdir class; echo no >class/ann.c");
    write("solver.py", "import os\nos.execv('" GRIDSMITH_COMMAND_DIR "/gridsmith', ['gridsmith', 'solve', 'flip'])\n");
  }

  [[nodiscard]] Ran run_line(const cli::Command& command, const std::string& line) const {
    return run("gridsmith " + std::string(command.name) + " " + line);
  }
};

/// No option takes this, as a value or as a path to read or write.
const std::string kNonsense = " /proc/no/such";

TEST_F(Arguments, EveryValueIsLookedAt) {
  for (const cli::Command* command : cli::all_commands())
    for (const std::string& line : kLines.at(command->name)) {
      ASSERT_EQ(run_line(*command, line).status, 0) << line;
      EXPECT_NE(run_line(*command, line + kNonsense).status, 0) << line;
      EXPECT_NE(run_line(*command, line.substr(0, line.find(' ')) + kNonsense +
                                       line.substr(std::min(line.find(' '), line.size())))
                    .status,
                0)
          << line;
      for (const cli::CommandOption& option : cli::options_of(*command)) {
        if (option.spec.value.empty()) continue;
        EXPECT_NE(run_line(*command, line + " " + option.flag() + kNonsense).status, 0)
            << command->name << " " << line << " " << option.flag();
      }
    }
}

TEST_F(Arguments, AValueThatIsGivenTwiceIsRefused) {
  EXPECT_THAT(run("gridsmith gen flip --size 3 --size 4"), ExitsSaying(2, "--size"));
}

TEST_F(Arguments, EveryFlagOfAPuzzleChangesSomeAnswer) {
  for (const cli::Command* command : cli::all_commands()) {
    if (command->scope == 0) continue;
    for (const cli::CommandOption& option : cli::options_of(*command)) {
      const auto is_changed = [&](const std::string& line) {
        const bool takes_it =
            option.puzzles.empty() ||
            std::ranges::count(option.puzzles, find_puzzle(line.substr(0, line.find(' '))).puzzle.name) != 0;
        if (!takes_it) return false;
        const Ran plain = run_line(*command, line);
        const Ran flagged = run_line(*command, line + " " + option.flag());
        return flagged.out != plain.out || flagged.err != plain.err;
      };
      EXPECT_TRUE(!option.spec.value.empty() || std::ranges::any_of(kLines.at(command->name), is_changed))
          << command->name << " " << option.flag();
    }
  }
}

TEST_F(Arguments, WithNoBoardToReadTwoFilesAreTheOutputAndTheAnswer) {
  write("wrong.out", "Possible 0");
  const std::string check = "gridsmith check lights-out --size 5 --all-on ";
  EXPECT_THAT(run(check + "all-on.out all-on.out"), ExitsSaying(0, "ok"));
  EXPECT_THAT(run(check + "wrong.out all-on.out"), ExitsSaying(1, "wrong answer"));
  EXPECT_THAT(run(check + "missing.out all-on.out"), ExitsSaying(2, "missing.out"));
  EXPECT_EQ(run(check + "all-on.out wrong.out").status, 3);
  EXPECT_THAT(run(check + "wrong.out all-on.out all-on.out"), ExitsSaying(3, "no INPUT is read"));
}

TEST_F(Arguments, AnOptionThatWouldDoNothingIsRefused) {
  for (const std::string line :
       {"solve flip samples/flip-1.in --distance 2 --distance 1", "gen flip --list --seed 1",
        "solve lights-out --size 5 --all-on --format grid", "solve lights-out --size 5 --nullity --skip 1,1",
        "solve flip samples/games/merlin.json --skip 1,0"})
    EXPECT_EQ(run("gridsmith " + line).status, 2) << line;
}

}  // namespace
}  // namespace gridsmith::testing
