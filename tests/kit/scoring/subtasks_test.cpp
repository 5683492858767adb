#include "cli/registry.hpp"
#include "io/errors.hpp"
#include "kit/classroom.hpp"
#include "kit/scoring/scored_set.hpp"
#include "kit/scoring/subtask.hpp"

namespace gridsmith::testing {
namespace {

std::string subtasks_in(const std::string& text, const std::string& puzzle = "knight") {
  try {
    std::string described;
    for (const kit::Subtask& subtask : kit::read_subtasks(find_puzzle(puzzle).puzzle.test_kit(), {"file", text}, {}))
      described += std::to_string(subtask.points) + " " + subtask.describe_limits() + "; ";
    return described;
  } catch (const io::InputError& error) {
    return error.what();
  }
}

TEST(SubtaskFile, IsReadAsPeopleTypeIt) {
  for (const char* text :
       {"40 T <= 50000\n60\n", "40 for T <= 50,000\n60 for the rest", "40 t<50001\r60",
        "４０：Ｔ＜＝５００００\n\u200b60", "\xEF\xBB\xBFRound 2\r\n\r\n40\tT ≤ 5×10^4  # easy\r\n60\r\n\r\n",
        "points,limits\n\"40\",\"T <= 5E+04\"\n60.0,\n,\n", "40;50_000 >= T\n60;N <= 1000",
        "sep=,\nlimits,points\nT <= 50000,40\nthe rest,60", "1 <= T <= 50000: 40 points\n60",
        "```text\n| points | limits |\n|---:|---|\n| 40 | T <= 50000 |\n| 60 | |\n```\n",
        "Subtask 1 (40 points): $1 \\le T \\le 5 * 10^4$\nSubtask 2 (60%): no additional constraints"})
    EXPECT_EQ(subtasks_in(text), "40 T <= 50000; 60 no further limits; ") << text;
  EXPECT_EQ(subtasks_in("100 5 < N <= 10,T = 10^3 and K >= 2"), "100 6 <= N <= 10, T = 1000, K >= 2; ");
  EXPECT_EQ(subtasks_in("100 2 <= H, W <= 50, W <= 9", "even"), "100 2 <= H <= 50, 2 <= W <= 9; ");
}

TEST(SubtaskFile, AFaultIsNamedWhereItStands) {
  const std::pair<std::string, std::string> cases[] = {
      {"", "file: expected a subtask on each line"},
      {"40 T <= 5\n50", "file: the points add up to 90, and must make 100"},
      {"forty\n60", "file: the points add up to 60"},
      {"T <= 5,100", "file:1:1: expected a subtask's points (0 to 100), found \"T\""},
      {"40\n600", "file:2:1: expected a subtask's points"},
      {"-40\n60 N < 5", "file: the points add up to 60"},
      {"12.5\n87.5", "file:1:1: expected a subtask's points (0 to 100), with no decimal point"},
      {"100 T ≤ 50.000", "file:1:9: expected a whole number, with no decimal point, found \"50.000\""},
      {"100 T <= 50 000", "file:1:16: expected a comparison"},
      {"100 D <= 1", "file:1:5: expected a limit on one of N, T, K, found \"D\""},
      {"100 N <= 10,100 <= T", "file:1:17: expected a limit on one of"},
      {"100 N <=", "file:1:9: expected a whole number, found the end of the line"},
      {"100 N <= 2", "file:1:5: this leaves no value for N, which in the contest is 3 to 30"},
      {"\xFF\xFE"
       "1",
       "file:1:1: expected UTF-8"},
      {std::string(5000, '1'), "file:1:1: a line of subtasks may take"},
  };
  for (const auto& [text, message] : cases) EXPECT_THAT(subtasks_in(text), StartsWith(message));
}

TEST(ScoredSet, TheLastDefaultSubtaskHoldsEveryTestButTheSamples) {
  for (const PuzzleCalls* calls : all_puzzles()) {
    const Puzzle* puzzle = &calls->puzzle;
    const kit::ScoredSet set = kit::make_scored_set(*puzzle);
    kit::Scorecard scorecard(set);
    for (std::size_t index = 0; index < set.tests.size(); ++index) {
      EXPECT_EQ(std::ranges::count(set.subtasks.back().tests, index), set.tests[index].is_sample() ? 0 : 1);
      EXPECT_LT(scorecard.score(), 100);
      scorecard.record(index, !set.tests[index].is_sample());
    }
    EXPECT_EQ(scorecard.score(), 100);
  }
}

class Scoring : public Classroom {};

TEST_F(Scoring, ASubtaskScoresOnlyIfAllItsTestsPass) {
  const auto judge_up_to = [&](int time) {
    write("limited",
          "read n t; [ $t -le " + std::to_string(time) + " ] && { echo $n $t; cat; } | gridsmith solve knight");
    return nlohmann::json::parse(
        run("gridsmith judge knight --json --time-limit 20 --memory-limit 2048 -- bash limited").out);
  };
  const nlohmann::json report = judge_up_to(50000);
  EXPECT_EQ(report["score"], 40);
  EXPECT_EQ(report["subtasks"][0]["limits"], "T <= 50000");
  EXPECT_EQ(report["subtasks"][0]["failed_test"], nullptr);
  EXPECT_EQ(report["subtasks"][1]["points"], 60);
  EXPECT_EQ(report["subtasks"][1]["score"], 0);
  EXPECT_EQ(judge_up_to(100)["score"], 0);
}

TEST_F(Scoring, OwnTestsJoinTheSubtasksWhoseLimitsTheyKeep) {
  write("class/my first.in",
        "\xEF\xBB\xBF"
        "1 39\r\n1\r\n");
  write("class/my first.out", "not an answer");
  write("class/flip.in.2", "1 38\n0");
  write("points", "25 N = 1, D = 39\n75\n");
  const std::string command = "gridsmith judge flip --tests class --subtasks points ";
  const Ran ran = run(command + "-- echo Possible 1 0 0");
  EXPECT_THAT(
      ran.out,
      AllOf(::testing::ContainsRegex("-flip-in-2 +wrong.*-my-first +accepted"),
            HasSubstr("Score: 25 of 100.\n   25 of 25  N = 1, D = 39\n    0 of 75  no further limits: fails ")));
  EXPECT_THAT(run(command + "--test my-first -- tee seen").out,
              AllOf(HasSubstr("Passed 0 of 1."), Not(HasSubstr("Score"))));
  EXPECT_EQ(read("seen"), "1 39\n1\n");

  EXPECT_THAT(run("gridsmith judge flip --subtasks points -- true"),
              ExitsSaying(2, "points: no test has N = 1, D = 39; add one with --tests"));
  write("class/far.in", "1 41\n1\n");
  EXPECT_THAT(run(command + "-- true"), ExitsSaying(2, "class/far.in:1:3: expected the distance D"));
  EXPECT_THAT(run("gridsmith judge flip --tests nowhere -- true"), ExitsSaying(2, "nowhere: cannot read the folder"));
}

TEST_F(Scoring, EveryFileBeneathOwnTestsIsATestAnAnswerOrAnError) {
  run("cd class; mkdir secret output .git ../more; ln -s ../more linked\n"
      "for name in secret/b.in outlier.txt input.dat answer-is-0.txt .hidden out.in linked/c a.in~; do\n"
      "  printf '1 1\\n1\\n' >$name; done\n"
      "echo no test | tee secret/b.{out,ans,a,out.txt} output/b.txt output_01.txt README.md .DS_Store .git/HEAD");
  std::string names;
  for (const kit::Test& test : kit::make_scored_set(find_puzzle("flip").puzzle, {.own_tests = path("class/")}).tests)
    if (test.is_own) names += test.name.substr(3) + " ";
  EXPECT_EQ(names, "hidden a answer-is-0 input linked-c out outlier secret-b ");

  for (const std::string make : {"echo 'int main() {}' >", "mkfifo ", "ln -s nowhere "}) {
    run("rm -f class/secret/odd; " + make + "class/secret/odd");
    EXPECT_THAT(run("gridsmith judge flip --tests class -- true"), ExitsSaying(2, "class/secret/odd"));
  }
}

TEST_F(Scoring, ATestIsChosenByNameOrNumber) {
  for (const std::string name : {"2", "02", "02-sample"})
    EXPECT_EQ(run("gridsmith judge flip --test " + name + " -- echo Impossible").status, 0);
  for (const std::string name : {"sample", "0", "999", "none"})
    EXPECT_THAT(run("gridsmith judge flip --test " + name + " -- true"),
                ExitsSaying(2, "--test: expected a test's number"));
}

}  // namespace
}  // namespace gridsmith::testing
