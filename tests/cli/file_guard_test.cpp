#include "support/workspace.hpp"

namespace gridsmith::testing {
namespace {

TEST(FileGuard, NoOutputReplacesAnInput) {
  const Workspace workspace;
  ASSERT_THAT(workspace.run("mkdir tests class; cp samples/flip-1.in board.txt; cp samples/flip-1.ans answer.txt\n"
                            "printf '0 0 0\\n0 1 0\\n0 0 0\\n' >goal.txt; cp samples/even-1.in tests/a.in\n"
                            "echo 'print(0)' | tee mine.py >class/ann.py; echo '100 for the rest' >subtasks.zip\n"
                            "{ echo '# gridsmith solve flip --target-file goal.txt'; cat board.txt; } >titled.txt\n"
                            "ln -s board.txt link.txt; ln board.txt twin.txt; ln -s class/ann.py marks.csv"),
              Prints(""));
  const std::string checksums = "find . -type f | sort | xargs cksum";
  const std::string before = workspace.run(checksums).out;
  for (const std::string line :
       {"solve flip board.txt -o board.txt", "solve flip board.txt -o ./tests/../link.txt",
        "solve flip link.txt -o twin.txt", "solve flip -o board.txt <board.txt",
        "solve flip /dev/stdin -o board.txt <board.txt", "solve flip board.txt --target-file goal.txt -o goal.txt",
        "solve flip titled.txt -o goal.txt", "gen flip --like board.txt -o board.txt",
        "gen flip --target-file goal.txt -o goal.txt", "show flip board.txt -o board.txt",
        "show flip board.txt --answer answer.txt -o answer.txt", "judge even mine.py -o mine.py",
        "judge even -o mine.py -- python3 mine.py", "stress even mine.py -o mine.py",
        "judge flip mine.py --input board.txt -o board.txt", "judge even mine.py --tests tests -o tests/a.in",
        "grade even class -o fresh.csv -o marks.csv", "export even --for oj --tests tests -o tests --force",
        "export even --for oj --subtasks subtasks.zip -o subtasks.zip --force"}) {
    EXPECT_THAT(workspace.run("gridsmith " + line), ExitsSaying(2, "which this command reads")) << line;
    EXPECT_EQ(workspace.run(checksums).out, before) << line;
  }
  EXPECT_THAT(workspace.run("gridsmith solve flip /dev/null -o /dev/null"),
              ExitsSaying(2, "found the end of the file"));
}

}  // namespace
}  // namespace gridsmith::testing
