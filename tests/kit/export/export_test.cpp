#include <map>
#include <nlohmann/json.hpp>
#include <set>
#include <vector>

#include "kit/each_puzzle.hpp"
#include "kit/export/contest/short_message.hpp"
#include "kit/test_set.hpp"
#include "kit/words.hpp"

namespace gridsmith::testing {
namespace {

namespace fs = std::filesystem;
using contest::Status;
using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

/// Where a judge looks in the unpacked zip, and how it compiles. An empty path is a file that the zip has no place for.
struct Judge {
  std::string name;
  std::string flags;
  std::string checker;
  std::string validator;
  std::string solution;
  std::string statement;
  std::string answer_extension = ".out";

  [[nodiscard]] bool calls_as_kattis() const { return answer_extension == ".ans"; }
};

std::vector<Judge> judges(const std::string& puzzle) {
  const std::string checker = "output_validators/checker/checker.cpp";
  const std::string validator = "input_validators/validator/validator.cpp";
  const std::string solution = "submissions/accepted/solution.cpp";
  const std::string data = puzzle + "/testdata/";
  return {
      {"kattis", "-O2 -std=gnu++2b -static", "kattis/" + checker, "kattis/" + validator, "kattis/" + solution,
       "kattis/problem_statement/problem.en.tex", ".ans"},
      {"domjudge", "-O2 -std=gnu++20", checker, validator, solution, "problem.html", ".ans"},
      {"hydro", "-std=c++14", data + "checker.cc", puzzle + "/validator.cc", puzzle + "/std/solution.cc",
       puzzle + "/problem.md"},
      {"luogu", "-fno-asm -std=c++14 -O2", "checker.cpp", "", "", ""},
      {"dmoj", "-std=c++17", "checker.cpp", "validator.cpp", "solution.cpp", "statement.md"},
      {"oj", "-std=c++11", "checker.cpp", "validator.cpp", "solution.cpp", "statement.md"},
  };
}

std::vector<std::string> junk_outputs() {
  Random random(1);
  std::string bytes;
  std::string text;
  for (int index = 0; index < 4000; ++index) {
    bytes += static_cast<char>(random.below(256));
    text += static_cast<char>(random.between(' ', '~'));
  }
  return {"",
          bytes,
          text,
          "-1\n",
          "0\n",
          "1\n",
          "1.0\n",
          "a\n",
          "NaN\n",
          "inf\n",
          "2147483647\n",
          "2147483648\n",
          "9223372036854775808\n",
          std::string(1, '\0'),
          "\x80",
          "2\n1\n",
          "2\n-1 -1 -1 -1\n",
          "2\na b c d\n",
          "Possible\n2\n1\n",
          "Possible\n1\n-1 -1\n",
          "score(100)\n"};
}

class Export : public PuzzleTest {
 protected:
  /// Builds a source that is new, and checks any other under this judge's flags too.
  std::string program(const Judge& judge, const std::string& path) {
    const std::string compile = "'" GRIDSMITH_COMPILER "' -Wall -Wextra -Wpedantic -Werror " + judge.name + "/" + path;
    const std::string text = workspace.read(judge.name + "/" + path);
    const auto [entry, is_new] = programs_.emplace(text, "./program" + std::to_string(programs_.size()));
    // Compiling is slow, so one puzzle meets every flag. The others skip the optimiser, and the middle standards.
    const bool thorough = name == "knight" && !kSanitized;
    const std::string check = " && " + compile + " -fsyntax-only ";
    std::string script =
        is_new ? compile + " -o " + entry->second + " " + judge.flags + (thorough ? "" : " -O0") : "true";
    if (is_new && thorough && judge.name == "kattis") script += check + "-std=c++11";
    if (!is_new && (thorough || judge.name == "oj")) script += check + judge.flags;
    EXPECT_THAT(workspace.run(script), Prints("")) << path;
    return entry->second;
  }

  /// Calls the checker as the judge does, and reads the verdict where the judge does.
  void expect_verdict(const Judge& judge, const std::string& checker, const std::string& stem,
                      const std::string& output, Status status) const {
    SCOPED_TRACE(stem + ": " + output.substr(0, 40));
    workspace.write("output", output);
    if (judge.name == "luogu" && status == Status::malformed) status = Status::wrong;
    const std::string answer = stem + judge.answer_extension;
    const std::string prefix = contest::verdict_line({status, "", {}});
    if (judge.calls_as_kattis()) {
      const std::string folder = judge.name == "kattis" ? " ./" : " .";
      const Ran ran = workspace.run(checker + " " + stem + ".in " + answer + folder + " <output");
      EXPECT_EQ(ran.status, status == Status::accepted ? 42 : status == Status::failed ? 1 : 43);
      EXPECT_THAT(workspace.read("judgemessage.txt"), StartsWith(prefix));
      return;
    }
    const Ran ran = workspace.run(checker + " " + stem + ".in output " + answer);
    EXPECT_EQ(ran.status, static_cast<int>(status));
    EXPECT_THAT(ran.err, AllOf(StartsWith(prefix), ::testing::MatchesRegex("[^[:cntrl:]]+\n")));
    // DMOJ rejects an output if the feedback is not UTF-8, and so does this writer.
    EXPECT_NO_THROW(nlohmann::json(ran.out + ran.err).dump());
    const std::string message = ran.err.substr(prefix.size(), ran.err.size() - prefix.size() - 1);
    EXPECT_EQ(ran.out, judge.name == "dmoj" ? contest::shortened(message, 50) + "\n" : "");
  }

  void expect_checker(const Judge& judge, const std::string& checker, const std::string& stem) const {
    const std::string right = sample(name + "-1.ans");
    expect_verdict(judge, checker, stem, "\xEF\xBB\xBF" + right + "\r\n \n", Status::accepted);
    expect_verdict(judge, checker, stem, name == "flip" ? "Impossible\n" : "0\n", Status::wrong);
    expect_verdict(judge, checker, stem, right + "1\n", Status::malformed);
    for (const std::string& junk : junk_outputs()) {
      const Status status = puzzle.check({{"input", sample(name + "-1.in")}}, {{"output", junk}}).status;
      EXPECT_THAT(status, ::testing::AnyOf(Status::wrong, Status::malformed));
      expect_verdict(judge, checker, stem, junk, status);
    }
    workspace.write(stem + judge.answer_extension, "spoilt\n");
    expect_verdict(judge, checker, stem, right, Status::failed);
  }

  void expect_validator(const Judge& judge, const std::string& validator, const std::set<std::string>& stems) const {
    std::string script;
    for (const std::string& stem : stems)
      script += validator + " <" + stem + ".in; [ $? = " + (judge.calls_as_kattis() ? "42" : "0") + " ] || echo " +
                stem + "\n";
    EXPECT_THAT(workspace.run(script), Prints(""));
    const std::string legal = sample(name + "-1.in");
    for (const std::string& input : {std::string(), std::string("\x80"), " " + legal, "0" + legal, legal + "\n",
                                     legal + "x", legal.substr(0, legal.size() - 1) + "\r\n"})
      EXPECT_THAT(workspace.run(validator, input), ExitsSaying(judge.calls_as_kattis() ? 43 : 3, "FAIL stdin:"));
  }

  /// Unpacks the zip with another program than wrote it, and returns each test's path without its extension.
  /// With one subtask, no judge needs a test twice.
  std::set<std::string> unpack(const Judge& judge) const {
    EXPECT_THAT(workspace.run("J=" + judge.name + "; echo 100 >one; gridsmith export " + name +
                              " --subtasks one --for $J -o $J.zip && mkdir $J && cd $J && '" GRIDSMITH_CMAKE
                              "' -E tar xf ../$J.zip"),
                Prints(""));
    std::set<std::string> stems;
    for (const auto& entry : fs::recursive_directory_iterator(workspace.path(judge.name)))
      if (entry.path().extension() == ".in")
        stems.insert(entry.path().lexically_relative(workspace.path("")).replace_extension());
    return stems;
  }

 private:
  std::map<std::string, std::string> programs_;
};
GRIDSMITH_FOR_EACH_PUZZLE(Export);

TEST_P(Export, EveryJudgeCanBuildAndCallItsPackage) {
  std::vector<std::string> inputs;
  for (const kit::Test& test : kit::test_set(puzzle)) inputs.push_back(test.input());
  std::vector<std::string> answers;
  std::set<std::string> tried_programs;
  for (const Judge& judge : judges(name)) {
    if (kSanitized && judge.name != "hydro") continue;
    SCOPED_TRACE(judge.name);
    const std::set<std::string> stems = unpack(judge);
    ASSERT_EQ(stems.size(), inputs.size());
    const std::string checker = program(judge, judge.checker);
    const std::string solution = judge.solution.empty() ? "" : program(judge, judge.solution);
    const bool first_judge = answers.empty();
    std::size_t index = 0;
    for (const std::string& stem : stems) {
      const std::string answer = workspace.read(stem + judge.answer_extension);
      if (first_judge) answers.push_back(answer);
      EXPECT_TRUE(workspace.read(stem + ".in") == inputs[index] && answer == answers[index]) << stem;
      if (first_judge)
        expect_verdict(judge, checker, stem, workspace.run(solution, inputs[index]).out, Status::accepted);
      if (index++ < 5) expect_verdict(judge, checker, stem, answer, Status::accepted);
    }
    // The loop above has called it as this judge does, and its verdicts are the same under every judge that shares it.
    if (tried_programs.insert(checker).second) expect_checker(judge, checker, *stems.begin());
    if (judge.name == "luogu") continue;
    const std::string validator = program(judge, judge.validator);
    if (tried_programs.insert(validator).second) expect_validator(judge, validator, stems);
    EXPECT_THAT(workspace.read(judge.name + "/" + judge.statement), HasSubstr(puzzle.test_kit().statement().source));
    if (judge.name != "oj") continue;
    // oj leaves the answer off when a test has none, and a knight's squares cannot be judged without it.
    const std::string stem = "samples/" + name + "-1";
    EXPECT_EQ(workspace.run(checker + " " + stem + ".in " + stem + ".ans").status, name == "knight" ? 3 : 0);
  }
}

TEST_P(Export, EveryFolderHasAnEditorialWithHintsBeforeTheMethod) {
  const std::pair<std::string, std::string> places[] = {{"kattis", ""},       {"domjudge", ""}, {"hydro", ""},
                                                        {"luogu", "extras/"}, {"dmoj", ""},     {"oj", ""}};
  for (const auto& [judge, folder] : places) {
    if (name != "flip" && judge != "oj") continue;
    ASSERT_EQ(workspace.run("gridsmith export " + name + " --for " + judge + " -o " + judge).status, 0);
    EXPECT_THAT(workspace.read(judge + "/" + folder + "editorial.md"),
                ::testing::ContainsRegex("## Hint 1\n.*## The method\n.*## Programs that fail\n.*int main"));
  }
}

class ExportCommand : public ::testing::Test {
 protected:
  Ran export_flip(const std::string& arguments) const { return workspace.run("gridsmith export flip " + arguments); }
  std::string listing(const std::string& zip) const {
    return workspace.run("'" GRIDSMITH_CMAKE "' -E tar tf " + zip).out;
  }

  Workspace workspace;
};

TEST_F(ExportCommand, AZipIsTheSameBytesEachTimeAndIsNotOverwritten) {
  ASSERT_EQ(export_flip("--for dmoj -o a.zip").status, 0);
  workspace.write("b.ZIP", "mine");
  EXPECT_THAT(export_flip("--for dmoj -o b.ZIP"), ExitsSaying(2, "add --force"));
  EXPECT_EQ(workspace.read("b.ZIP"), "mine");
  EXPECT_EQ(workspace.run("umask 077; TZ=Asia/Tokyo gridsmith export flip --for dmoj -o b.ZIP --force").status, 0);
  EXPECT_TRUE(workspace.read("a.zip") == workspace.read("b.ZIP"));
  EXPECT_THAT(workspace.run("'" GRIDSMITH_CMAKE "' -E tar tvf a.zip").out, HasSubstr(" 2020 "));
}

TEST_F(ExportCommand, NamesFollowEachJudgesRules) {
  EXPECT_THAT(export_flip("--for kattis -o Round-1.zip"), ExitsSaying(0, "rename this one to flip.zip"));
  const std::string kattis = listing("Round-1.zip");
  EXPECT_THAT(kit::split(kattis, '\n'), Each(::testing::MatchesRegex("flip/[a-zA-Z0-9_./-]+")));
  EXPECT_THAT(kattis,
              AllOf(HasSubstr("data/sample/01-sample.ans"), HasSubstr("submissions/wrong_answer/transposed.cpp"),
                    HasSubstr("submissions/partially_accepted/every-subset.cpp"),
                    HasSubstr("data/secret/subtask1/03-one-cell-off.in")));
  EXPECT_THAT(export_flip("--for domjudge -o flip.zip"), ExitsSaying(0, "pass or fail"));
  EXPECT_THAT(listing("flip.zip"), AllOf(HasSubstr("submissions/wrong_answer/transposed.cpp"),
                                         HasSubstr("submissions/time_limit_exceeded/every-subset.cpp")));
  EXPECT_THAT(export_flip("--for luogu -o luogu.zip"), ExitsSaying(0, "Special Judge"));
  const std::string luogu = listing("luogu.zip");
  EXPECT_THAT(kit::split(luogu, '\n'), Each(::testing::MatchesRegex("flip[0-9]+\\.(in|out)|checker.cpp|config.yml")));
  EXPECT_THAT(workspace.run("gridsmith export flip --for oj -o oj; ls -A oj/test | grep -vcE '\\.(in|out)$'").out,
              "0\n");
}

TEST_F(ExportCommand, LimitsReachEachJudgeInItsUnits) {
  for (const std::string judge : {"domjudge", "hydro", "luogu", "oj"})
    ASSERT_EQ(export_flip("--time-limit 1.5 --memory-limit 64 --for " + judge + " -o " + judge).status, 0);
  EXPECT_THAT(workspace.read("oj/score.sh"), AllOf(HasSubstr("--tle 1.5 "), HasSubstr("--mle 65.536")));
  EXPECT_EQ(workspace.read("domjudge/.timelimit"), "1.5\n");
  EXPECT_THAT(workspace.read("domjudge/domjudge-problem.ini"), HasSubstr("timelimit = 1.5\n"));
  EXPECT_THAT(workspace.read("domjudge/problem.yaml"), HasSubstr("validation: custom\nlimits:\n  memory: 64\n"));
  EXPECT_THAT(workspace.read("hydro/testdata/config.yaml"),
              HasSubstr("time: 1500ms\nmemory: 64m\nchecker_type: testlib"));
  EXPECT_THAT(workspace.read("luogu/config.yml"), HasSubstr("timeLimit: 1500\n  memoryLimit: 65536\n"));
  for (const std::string path : {"domjudge/problem.html", "hydro/problem.md", "luogu/extras/statement.md"})
    EXPECT_THAT(workspace.read(path), HasSubstr("Each test allows 1.5 s and 64 MiB."));
  EXPECT_THAT(workspace.read("luogu/extras/statement.md"), HasSubstr("$N$ (1 to 20) and $D$ (0 to 40)"));
}

TEST_F(ExportCommand, KattisDerivesTheTimeLimitThatTheStatementGives) {
  EXPECT_THAT(export_flip("--for kattis --time-limit 0.5 -o flip"), ExitsSaying(0, "the time limit is 1 s"));
  EXPECT_EQ(workspace.read("flip/.timelimit"), "1\n");
  EXPECT_THAT(workspace.read("flip/problem_statement/problem.en.tex"), HasSubstr("allows 1 s"));
  EXPECT_THAT(workspace.read("flip/problem.yaml"), HasSubstr("limits:\n  memory: 256\n  time_multiplier: 2\n"));
  ASSERT_THAT(workspace.run("'" GRIDSMITH_COMPILER "' -std=c++11 -Wall -Werror flip/submissions/accepted/sets-*.cpp"),
              Prints(""));
  // Twice any time from 0.25 s to 0.5 s makes 1 s, whether it is rounded up or to the nearest.
  EXPECT_THAT(workspace.run("gridsmith judge flip --test 1 --time-limit 0.25 -- ./a.out").out, HasSubstr("took more"));
  EXPECT_EQ(workspace.run("gridsmith judge flip --test 1 --time-limit 20 -- ./a.out").status, 0);
}

TEST_F(ExportCommand, AStatementGivesItsSubtasksInEachJudgesMarkup) {
  workspace.write("points", "1 for N = 3, K >= 1000\n39 for 2 <= T <= 50\n60\n");
  workspace.run("mkdir own; gridsmith gen knight --family huge --size 3 -o own/a.in");
  for (const std::string judge : {"kattis", "dmoj", "oj"})
    ASSERT_EQ(
        workspace.run("gridsmith export knight --subtasks points --tests own --for " + judge + " -o " + judge).status,
        0);
  EXPECT_THAT(workspace.read("oj/statement.md"),
              HasSubstr("- Subtask 1 (1 point): $N = 3$, $K \\ge 1000$ throughout the board.\n"
                        "- Subtask 2 (39 points): $2 \\le T \\le 50$.\n- Subtask 3 (60 points): no further limits.\n"));
  EXPECT_THAT(workspace.read("dmoj/statement.md"), AllOf(HasSubstr("~2 \\le T \\le 50~"), Not(HasSubstr("$"))));
  EXPECT_THAT(workspace.read("dmoj/editorial.md"), AllOf(HasSubstr("~O(N)~"), Not(HasSubstr("$"))));
  EXPECT_THAT(workspace.read("kattis/problem_statement/problem.en.tex"),
              HasSubstr("\\item Subtask 3 (60 points): no further limits.\n\\end{itemize}"));
  // Nobody knows what the wrong programs score now.
  EXPECT_THAT(workspace.run("ls kattis/submissions kattis/slow"),
              Prints("kattis/slow:\nset-of-squares.cpp\n\nkattis/submissions:\naccepted\n"));
  ASSERT_EQ(export_flip("--for domjudge -o domjudge").status, 0);
  EXPECT_THAT(workspace.read("domjudge/problem.html"),
              AllOf(HasSubstr("must pass every test"), Not(HasSubstr("Subtask"))));
}

TEST(ShortMessage, KeepsWhatMattersInFiftyBytes) {
  const std::pair<std::string, std::string> cases[] = {
      {"the board is right; so it is", "the board is right; so it is"},
      {"the presses leave 28 cells wrong, first 0 1; they would be right if transposed",
       "the presses leave 28 cells wrong, first 0 1"},
      {"the output says Impossible, but the board can be solved", "output says Impossible, but board can be solved"},
      {"line 1: expected a number of moves, found \"\u4e00\u4e8c\u4e09\u56db\"",
       "line 1: expected a number of moves, found..."}};
  for (const auto& [message, expected] : cases) EXPECT_EQ(contest::shortened(message, 50), expected);
}

TEST_F(ExportCommand, ForceReplacesAnEarlierPackageWhole) {
  ASSERT_EQ(workspace.run("mkdir pack; ln -s pack link; gridsmith export knight --for kattis -o pack/").status, 0);
  EXPECT_THAT(export_flip("--for oj -o pack"), ExitsSaying(2, "add --force"));
  EXPECT_EQ(export_flip("--for oj -o link --force").status, 0);
  EXPECT_THAT(workspace.run("gridsmith export flip --for oj -o fresh && diff -r pack fresh"), Prints(""));
  EXPECT_THAT(workspace.files(), ElementsAre("fresh", "link", "pack"));
}

TEST_F(ExportCommand, ForceDeletesNothingElse) {
  ASSERT_EQ(workspace.run("gridsmith export flip --for oj -o pack; mkdir mine").status, 0);
  for (const std::string path : {"pack/test/my.in", "mine/solution.cpp", "file"}) workspace.write(path, "mine");
  EXPECT_THAT(export_flip("--for oj -o pack --force"), ExitsSaying(2, "pack holds test/my.in"));
  EXPECT_THAT(export_flip("--for oj -o mine --force"), ExitsSaying(2, "mine has no list of exported files"));
  EXPECT_THAT(export_flip("--for oj -o file --force"), ExitsSaying(2, "not a folder"));
  EXPECT_THAT(export_flip("--for oj -o . --force"), ExitsSaying(2, "holds the current folder"));
  for (const std::string path : {"pack/test/my.in", "mine/solution.cpp", "file"})
    EXPECT_EQ(workspace.read(path), "mine");
}

TEST_F(ExportCommand, AFolderListsItsOwnFilesWhereNoJudgeLooks) {
  for (const std::string list : {"kattis/exported-files.txt", "luogu/extras/exported-files.txt"}) {
    const std::string judge = list.substr(0, list.find('/'));
    const std::string options = "--force --for " + judge + " -o " + judge;
    ASSERT_EQ(export_flip(options).status, 0);
    EXPECT_THAT(
        workspace.run("diff <(tail -n +2 " + list + ") <(find " + judge + " -type f -printf '%P\\n' | LC_ALL=C sort)"),
        Prints(""));
    // The list decides, even when little is left of the package and its line ends have changed.
    workspace.run("find " + judge + " -name '*.in' -o -name '*.ans' -o -name '*.out' | xargs rm; touch " + judge +
                  "/old; echo old >>" + list + "; sed -i 's/$/\\r/' " + list);
    EXPECT_EQ(export_flip(options).status, 0);
    workspace.write(judge + "/old", "mine");
    EXPECT_THAT(export_flip(options), ExitsSaying(2, "holds old"));
  }
}

TEST_F(ExportCommand, ForceLeavesAPackageThatHasNoListOfItsFiles) {
  workspace.run("gridsmith export flip --for oj -o old; rm old/exported-files.txt; cp -r old copy");
  EXPECT_THAT(export_flip("--for oj -o old --force"), ExitsSaying(2, "old has no list of exported files"));
  EXPECT_THAT(workspace.run("diff -r old copy"), Prints(""));
}

TEST_F(ExportCommand, NoSolutionOrSecretTestLiesWhereAJudgePublishesIt) {
  for (const std::string judge : {"kattis", "domjudge", "hydro", "dmoj"})
    ASSERT_EQ(export_flip("--for " + judge + " -o " + judge).status, 0);
  EXPECT_THAT(workspace.run("ls hydro"),
              Prints("editorial.md\nexported-files.txt\nproblem.md\nproblem.yaml\nstd\ntestdata\nvalidator.cc\n"));
  EXPECT_THAT(
      workspace.run("find kattis domjudge -name attachments -o -path '*/data/sample/*.in' ! -name '*-sample.in'"),
      Prints(""));
  EXPECT_EQ(workspace
                .run("grep -rE 'main|Hint' hydro/problem.md dmoj/statement.md domjudge/problem.html "
                     "{kattis,domjudge}/problem_statement")
                .status,
            1);
  EXPECT_THAT(workspace.read("dmoj/init.yml"), HasSubstr("output_prefix_length: 0\n"));
  EXPECT_THAT(workspace.read("hydro/testdata/config.yaml"), Not(HasSubstr("validator")));
}

TEST_F(ExportCommand, AProgramIsFiledAsTooSlowOnlyByAWideMargin) {
  const auto place_of = [&](const std::string& program, const std::string& arguments) {
    return workspace.run("gridsmith export " + arguments + " -o task --force; cd task; find * -name " + program).out;
  };
  // It needs only seconds for the first subtask, and twenty times as long for the second.
  EXPECT_EQ(place_of("set-*", "knight --for kattis"), "slow/set-of-squares.cpp\n");
  EXPECT_EQ(place_of("set-*", "knight --for domjudge"), "submissions/time_limit_exceeded/set-of-squares.cpp\n");
  EXPECT_EQ(place_of("set-*", "knight --for domjudge --time-limit 20"), "slow/set-of-squares.cpp\n");
  EXPECT_EQ(place_of("rescans*", "even --for kattis --time-limit 20"), "slow/rescans.cpp\n");
}

TEST_F(ExportCommand, DomjudgeRefusesSubtasksThatItCouldNotScore) {
  workspace.write("points", "30 N <= 4\n70\n");
  EXPECT_THAT(export_flip("--for domjudge --subtasks points -o flip"), ExitsSaying(2, "pass or fail"));
  EXPECT_THAT(workspace.files(), ElementsAre("points"));
}

TEST_F(ExportCommand, AFailedWriteLeavesAllAsItWas) {
  ASSERT_EQ(export_flip("--for dmoj -o pack").status, 0);
  for (const std::string path : {"pack", "new", "new.zip"})
    EXPECT_THAT(workspace.run("ulimit -f 4; gridsmith export flip --for oj --force -o " + path),
                ExitsSaying(1, "cannot write " + path + ": File too large"));
  EXPECT_THAT(export_flip("--for oj -o no/where"), ExitsSaying(1, "cannot write no/where: No such file"));
  EXPECT_THAT(export_flip("--for oj"), ExitsSaying(2, "needs --for and -o"));
  EXPECT_THAT(workspace.files(), ElementsAre("pack"));
  EXPECT_THAT(workspace.read("pack/init.yml"), Not(""));
}

}  // namespace
}  // namespace gridsmith::testing
