#include <algorithm>
#include <csignal>
#include <nlohmann/json.hpp>

#include "kit/each_puzzle.hpp"
#include "kit/process/trial.hpp"
#include "kit/stress/shrink.hpp"
#include "kit/test_set.hpp"
#include "puzzle/validation.hpp"

namespace gridsmith::testing {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

/// Judges shell scripts on the first sample of flip.
class Conduct : public ::testing::Test {
 protected:
  nlohmann::json judge(const std::string& script, const std::string& options = "") const {
    workspace.write("program", script);
    const Ran ran =
        workspace.run("gridsmith judge flip --json --input samples/flip-1.in " + options + " -- bash program");
    const nlohmann::json test = nlohmann::json::parse(ran.out).at("tests").at(0);
    EXPECT_EQ(ran.status, test["verdict"] == "accepted" ? 0 : 1);
    return test;
  }

  std::string verdict(const std::string& script, const std::string& options = "") const {
    const nlohmann::json test = judge(script, options);
    return test["verdict"].get<std::string>() + ": " + test["reason"].get<std::string>();
  }

  /// Each id in the file `ids`, of which there must be `count`, names no process any more.
  void expect_all_gone(int count) const {
    std::istringstream ids(workspace.read("ids"));
    for (pid_t id = 0; ids >> id; --count) EXPECT_NE(kill(id, 0), 0) << id;
    EXPECT_EQ(count, 0);
  }

  /// Leaves a child in its group, one in a session of its own and an orphan, and then writes its own id.
  const std::string scatter =
      "sleep 300 & echo $! >>ids; setsid sleep 300 & echo $! >>ids; (setsid sleep 300 & echo $! >>ids); echo $$ "
      ">>ids\n";
  const std::string right = "echo Possible 1 1 1";
  const std::string accepted = "accepted: solved in 1 press";
  Workspace workspace;
};

TEST_F(Conduct, EachVerdictHasItsReason) {
  EXPECT_EQ(verdict(right), accepted);
  EXPECT_THAT(verdict("echo Impossible"), HasSubstr("wrong: the output says Impossible"));
  EXPECT_THAT(verdict("true"), HasSubstr("malformed: line 1: expected Possible or Impossible, found the end"));
  EXPECT_EQ(verdict(right + "; printf 'a\\nb\\033\\377\\n' >&2; exit 7"), "crash: exit code 7; stderr: b\\x1b\\xff");
  EXPECT_THAT(verdict("kill -SEGV $$"), HasSubstr("crash: killed by signal 11"));
  EXPECT_THAT(workspace.files(), ElementsAre("program"));
}

TEST_F(Conduct, StopsAProgramThatSpinsSleepsOrStopsItself) {
  for (const std::string script : {"while :; do :; done", "sleep 300", "exec >&- 2>&-; sleep 300", "kill -STOP $$"})
    EXPECT_EQ(verdict(script, "--time-limit 0.1"), "time: took more than 0.1 s") << script;
}

TEST_F(Conduct, SurvivesFloods) {
  EXPECT_EQ(verdict("yes"), "malformed: printed more than 16 MiB");
  EXPECT_EQ(verdict("head -c 30000000 /dev/zero >&2; " + right), accepted);
  EXPECT_EQ(verdict("yes >&2", "--time-limit 0.1"), "time: took more than 0.1 s");
}

TEST_F(Conduct, CountsTheMemoryOfChildren) {
  const std::string hog = "dd if=/dev/zero of=/dev/null bs=100M count=1; " + right;
  EXPECT_EQ(verdict(hog, "--memory-limit 90"), "memory: used more than 90 MiB");
  EXPECT_THAT(judge(hog)["memory_bytes"].get<std::uint64_t>() >> 20, AllOf(::testing::Ge(100), ::testing::Lt(150)));
  EXPECT_EQ(verdict("head -c 2000000000 /dev/zero | tail", "--memory-limit 90 --time-limit 20"),
            "memory: used more than 90 MiB");
}

TEST_F(Conduct, DoesNotCountItsOwnMemoryEvenForAProgramThatNeverReads) {
  const Ran ran = workspace.run("gridsmith judge even --json -- head -c 10000000 /dev/zero");
  const nlohmann::json tests = nlohmann::json::parse(ran.out).at("tests");
  EXPECT_EQ(tests.back()["verdict"], "malformed");
  EXPECT_LT(tests.back()["memory_bytes"].get<int>(), tests.front()["memory_bytes"].get<int>() + (4 << 20));
}

TEST_F(Conduct, TheProgramStartsAsOnAJudge) {
  EXPECT_EQ(verdict("test -f /dev/stdin && test $(ulimit -s) -gt 100000 && " + right), accepted);
  EXPECT_THAT(verdict("kill -PIPE $$; " + right), HasSubstr("signal 13"));
  EXPECT_THAT(verdict("kill -XFSZ $$; " + right), HasSubstr("signal 25"));
}

TEST_F(Conduct, NoProcessOutlivesARun) {
  EXPECT_EQ(verdict(scatter + right), accepted);
  EXPECT_THAT(verdict(scatter + "wait", "--time-limit 0.5"), HasSubstr("time: "));
  expect_all_gone(8);
}

TEST_F(Conduct, AnInterruptLeavesNoProcessAndNoFile) {
  workspace.write("program", scatter + "trap '' INT TERM; touch ready; wait");
  for (const std::string command : {"judge", "stress"})
    for (const int signal_number : {SIGINT, SIGTERM}) {
      const Ran ran = workspace.run("set -m; TMPDIR=. env --default-signal gridsmith " + command +
                                    " flip --time-limit 200 -o kept -- bash program &\n"
                                    "until [ -e ready ]; do sleep 0.01; done; rm ready; kill -" +
                                    std::to_string(signal_number) + " -$!; wait $!");
      EXPECT_EQ(ran.status, 128 + signal_number) << ran;
      expect_all_gone(4);
      EXPECT_THAT(workspace.files(), ElementsAre("ids", "program"));
      workspace.write("ids", "");
    }
}

TEST_F(Conduct, RefusesBadUsage) {
  workspace.write("script", "echo 0\n");
  for (const std::string command : {"gridsmith judge even ", "gridsmith stress even "}) {
    EXPECT_THAT(workspace.run(command + "-- ./missing"), ExitsSaying(2, "cannot run \"./missing\": No such file"));
    EXPECT_THAT(workspace.run(command + "-- 'echo 0'"), ExitsSaying(2, "no shell"));
    EXPECT_THAT(workspace.run("chmod +x script; " + command + "-- ./script"), ExitsSaying(2, "name its interpreter"));
    EXPECT_THAT(workspace.run(command + "--time-limit 0 -- true"), ExitsSaying(2, "--time-limit: expected"));
    EXPECT_THAT(workspace.run(command + "-o no/where -- true"), ExitsSaying(2, "cannot write no/where"));
  }
  EXPECT_THAT(workspace.run("gridsmith judge even --input script -- true"), ExitsSaying(2, "script:2:1: expected"));
  EXPECT_THAT(workspace.files(), ElementsAre("script"));
}

TEST_F(Conduct, GivesTheProgramATypedTestInTheExactLayout) {
  workspace.write("typed.in", "\xEF\xBB\xBFMy test\r\n2 1\r\n\r\n1,\t0 \r\n0, 0");
  EXPECT_THAT(workspace.run("gridsmith judge flip --input typed.in -- tee seen").err, HasSubstr("skipped 1 title"));
  EXPECT_EQ(workspace.read("seen"), "2 1\n1 0\n0 0\n");
  workspace.write("far.in", "1 41\r\n1\r\n");
  EXPECT_THAT(workspace.run("gridsmith judge flip --input far.in -- true"),
              ExitsSaying(2, "far.in:1:3: expected the distance D (0 to 40), found \"41\""));
  workspace.write("long.in", "1 0\n1 1\n");
  EXPECT_THAT(workspace.run("gridsmith judge flip --input long.in -- true"),
              ExitsSaying(2, "long.in:2:3: expected the end of the file"));
}

TEST_F(Conduct, KeepsTheFirstFailure) {
  const Ran ran = workspace.run("gridsmith judge flip --fail-fast -o a.in -- " + right);
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.out, AllOf(::testing::ContainsRegex("01-sample +accepted +[0-9.]+ s +[0-9.]+ MiB\n02-sample +wrong "),
                             Not(HasSubstr("03-")), HasSubstr("Passed 1 of ")));
  EXPECT_EQ(workspace.read("a.in"), sample("flip-2.in"));
  EXPECT_EQ(workspace.read("a.output"), "Possible 1 1 1\n");
}

TEST_F(Conduct, TheCommandThatStressPrintsRepeatsTheFailure) {
  const Ran ran = workspace.run(
      R"(gridsmith stress even --time-limit 3 -o "it's \$HOME" -- sh -c 'printf %s "$1" >word' - $'a \'b\' \\ \e1\n$(c)')");
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.out,
              AllOf(HasSubstr("Input:\n  1 1\n  0\nOutput: nothing\nVerdict: malformed"), Not(HasSubstr("\x1b")),
                    HasSubstr(R"(gridsmith show even 'it'\''s $HOME' --answer 'it'\''s $HOME.output')")));
  const std::size_t start = ran.out.find("gridsmith judge");
  const std::string repeat = ran.out.substr(start, ran.out.find('\n', start) - start);
  EXPECT_THAT(repeat, HasSubstr("--time-limit 3"));
  EXPECT_THAT(workspace.run("rm word; " + repeat).out, HasSubstr("Verdict: malformed"));
  EXPECT_EQ(workspace.read("word"), "a 'b' \\ \0331\n$(c)");
}

TEST_F(Conduct, ShrinkingKeepsTheVerdict) {
  // It crashes on its first input, and prints nothing for any other.
  workspace.write("program", "if [ -e first ]; then cat >later; else cat >first; exit 1; fi");
  EXPECT_THAT(workspace.run("gridsmith stress knight --seed 1 -- bash program").out, HasSubstr("Verdict: crash"));
  EXPECT_NE(workspace.read("later"), "");
  EXPECT_EQ(workspace.read("knight-failure.in"), workspace.read("first"));
}

class RightProgram : public PuzzleTest {};
GRIDSMITH_FOR_EACH_PUZZLE(RightProgram);

TEST_P(RightProgram, TheBaselinePasses) {
  const std::string baseline = " -- '" GRIDSMITH_BASELINE_DIR "/" + name + "'";
  const Ran judged = workspace.run("gridsmith judge " + name + " --json -o kept" + baseline);
  EXPECT_EQ(judged.status, 0) << judged;
  EXPECT_EQ(nlohmann::json::parse(judged.out)["passed"], kit::test_set(puzzle).size());
  const Ran stressed = workspace.run("gridsmith stress " + name + " --budget 1" + baseline);
  EXPECT_EQ(stressed.status, 0) << stressed;
  EXPECT_THAT(stressed.out, HasSubstr("No failure in "));
  EXPECT_THAT(workspace.files(), IsEmpty());
}

/// Shrinks the largest board of a family while `fails` holds.
std::string shrunk(const std::string& name, Settings settings, const std::function<bool(const TestCase&)>& fails) {
  settings.set("seed", 1U);
  const Puzzle& puzzle = find_puzzle(name).puzzle;
  const TestKit& test_kit = puzzle.test_kit();
  const std::string input = io::written_by([&](io::Output& output) {
    find_puzzle(puzzle.name).generate({{}, settings}, output);
  });
  const auto still_fails = [&](const std::string& text) {
    EXPECT_EQ(illegality(puzzle, {"input", text}), "");
    return fails(kit::parse_test(test_kit, text));
  };
  return kit::shrink(puzzle, input, still_fails, Context());
}

TEST(Shrink, EndsAtTheLeastInputThatFails) {
  EXPECT_EQ(shrunk("even", {}, [](const TestCase& test) { return std::ranges::max(test.cells) >= 7; }), "1 1\n7\n");
  EXPECT_EQ(shrunk("even", {}, [](const TestCase& test) { return test.header.size.columns >= 5; }), "1 5\n0 0 0 0 0\n");
  EXPECT_EQ(shrunk("flip", {{"distance", "40"}}, [](const TestCase& test) { return test.header.parameter > 12; }),
            "1 13\n0\n");
  const auto late_on_a_long_period = [](const TestCase& test) {
    const Header& header = test.header;
    return header.parameter >= 777 && test.cells[header.start.row * header.size.columns + header.start.column] > 4000;
  };
  EXPECT_THAT(shrunk("knight", {{"family", "huge"}, {"start", "1,1"}}, late_on_a_long_period),
              "3 777\n1 1\n4001 1 1\n1 1 1\n1 1 1\n");
  const auto opens_just_in_time = [](const TestCase& test) {
    return test.header.parameter > 1000 && std::ranges::count(test.cells, test.header.parameter) != 0;
  };
  EXPECT_THAT(shrunk("knight", {{"family", "near-time"}}, opens_just_in_time), ::testing::StartsWith("3 1001\n"));
}

}  // namespace
}  // namespace gridsmith::testing
