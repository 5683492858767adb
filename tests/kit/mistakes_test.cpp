#include <algorithm>
#include <set>

#include "kit/each_puzzle.hpp"
#include "kit/export/sources.hpp"
#include "kit/process/user_command.hpp"
#include "kit/stress/hunt.hpp"
#include "kit/test_set.hpp"
#include "puzzle/validation.hpp"

namespace gridsmith::testing {
namespace {

using ::testing::HasSubstr;

const std::set<std::string_view> kRightOnSmallBoards = {"narrow-rows", "last-column-lost", "byte-indices",
                                                        "six-words",   "short-count",      "room-for-200000"};

class Mistakes : public PuzzleTest {
 protected:
  void compile(const std::string& source) const {
    workspace.write("program.cpp", source);
    // Linked statically, it starts three times as fast.
    ASSERT_THAT(workspace.run("'" GRIDSMITH_COMPILER "' -std=c++11 -O1 -static -Wall -Wextra -Werror program.cpp"),
                Prints(""));
  }

  Ran judge(const std::string& options) const {
    return workspace.run("gridsmith judge " + name + " " + options + " -- ./a.out");
  }

  /// A Kattis package files the program by this.
  static void expect_score(const Ran& judged, const Mistake& mistake) {
    EXPECT_THAT(judged.out, HasSubstr("Score: " + std::to_string(mistake.score) + " of 100"));
  }

  void expect_stress_to_end_small() const {
    const Ran ran = workspace.run("gridsmith stress " + name + " --seed 1 --budget 600 -o small.in -- ./a.out");
    ASSERT_EQ(ran.status, 1) << ran;
    const std::string input = workspace.read("small.in");
    ASSERT_EQ(illegality(puzzle, {"small.in", input}), "");
    const Size size = kit::parse_test(puzzle.test_kit(), input).header.size;
    EXPECT_LE(std::max(size.rows, size.columns), 4) << input;
    const std::size_t start = ran.out.find("Verdict: ");
    EXPECT_THAT(judge("--input small.in").out, HasSubstr(ran.out.substr(start, ran.out.find('\n', start) - start)));
  }

  /// The search alone, since a large failure takes seconds to shrink.
  void expect_search_to_end_large() const {
    kit::UserCommand program({workspace.path("a.out")});
    kit::Referee referee(puzzle, program);
    kit::Hunt hunt(referee, {.mebibytes = 4096}, 1);
    const std::optional<kit::Trial> failure = hunt.search(500, Context({.budget_seconds = 600}));
    ASSERT_TRUE(failure);
    EXPECT_THAT(failure->verdict, ::testing::AnyOf(kit::TestVerdict::wrong, kit::TestVerdict::malformed));
    EXPECT_GT(kit::parse_test(puzzle.test_kit(), failure->input).header.size.rows, 16);
  }
};
GRIDSMITH_FOR_EACH_PUZZLE(Mistakes);

TEST_P(Mistakes, TheSolutionPasses) {
  compile(kit::solution_source(puzzle));
  EXPECT_EQ(judge("").status, 0);
}

TEST_P(Mistakes, JudgeFailsTheSlowProgramOnlyOnTime) {
  const auto slow = std::ranges::find_if(puzzle.test_kit().mistakes,
                                         [](const Mistake& mistake) { return mistake.too_slow.has_value(); });
  ASSERT_NE(slow, puzzle.test_kit().mistakes.end());
  compile(kit::mistake_source(puzzle, *slow));
  EXPECT_THAT(judge("--fail-fast --time-limit 0.5").out, AllOf(HasSubstr("05-"), HasSubstr("took more than 0.5 s")));
  if (!kSanitized) expect_score(judge("--time-limit 0.2"), *slow);
}

TEST_P(Mistakes, JudgeAndStressCatchEveryWrongProgram) {
  std::span<const Mistake> mistakes = puzzle.test_kit().mistakes;
  EXPECT_GE(mistakes.size(), 6);
  if (kSanitized) mistakes = mistakes.first(3);
  for (const Mistake& mistake : mistakes) {
    if (mistake.too_slow) continue;
    SCOPED_TRACE(mistake.name);
    compile(kit::mistake_source(puzzle, mistake));
    const Ran judged = judge(kSanitized ? "--fail-fast" : "");
    EXPECT_EQ(judged.status, 1);
    if (!kSanitized) expect_score(judged, mistake);
    // Kattis refuses a package in which a wrong answer also crashes or runs out of time.
    EXPECT_THAT(judged.out, Not(::testing::ContainsRegex("\n[^ ]+ +(crash|time|memory) ")));
    kRightOnSmallBoards.contains(mistake.name) ? expect_search_to_end_large() : expect_stress_to_end_small();
  }
}

}  // namespace
}  // namespace gridsmith::testing
