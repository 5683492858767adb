#include <unistd.h>

#include <csignal>

#include "io/output_file.hpp"
#include "platform/folders.hpp"
#include "support/workspace.hpp"

namespace gridsmith::testing {
namespace {

using ::testing::ElementsAre;

class Output : public ::testing::Test, protected Workspace {
 protected:
  const std::string solve = "gridsmith solve flip samples/flip-2.in -o ";
};

TEST_F(Output, APathThatNamesADescriptorWritesToIt) {
  run("ln -s /dev/fd/3 link; ln -s /proc/self/fd folder");
  for (const std::string path :
       {"/dev/stdout", "/dev/stderr", "/dev/fd/1", "/dev//fd/./3", "/proc/self/fd/2", "/proc/thread-self/fd/3",
        "/proc/$BASHPID/fd/3", "/proc/$shell/fd/3", "link", "folder/3"})
    for (const std::string redirection : {">log", ">>log"}) {
      write("log", "");
      run("{ shell=$$; echo before; " + solve + path + "; echo after; } " + redirection + " 2>&1 3>&1");
      EXPECT_EQ(read("log"), "before\nImpossible\nafter\n") << path << redirection;
    }
}

TEST_F(Output, ADescriptorOfAnotherProcessIsAppendedTo) {
  EXPECT_THAT(run("exec 3>log; echo before >&3; " + solve + "/proc/$$/fd/3 3>&-; cat log"),
              Prints("before\nImpossible\n"));
}

TEST_F(Output, ADescriptorThatCannotBeWrittenIsAnErrorAndLosesNothing) {
  write("board", "1 0 1");
  EXPECT_THAT(run("gridsmith solve flip samples/flip-1.in -o /dev/stdin <board"),
              ExitsSaying(1, "cannot write /dev/stdin: Bad file"));
  EXPECT_EQ(read("board"), "1 0 1");
  EXPECT_THAT(run(solve + "/dev/fd/77"), ExitsSaying(1, "cannot write /dev/fd/77: Bad file"));
}

TEST_F(Output, AFolderThatIsMerelyCalledFdIsOrdinary) {
  EXPECT_THAT(run("mkdir fd; echo old >fd/1; " + solve + "fd/1 >/dev/null; cat fd/1"), Prints("Impossible\n"));
}

TEST_F(Output, AFailingInputSentToADescriptorHasNoFileBesideIt) {
  EXPECT_THAT(run("ln -s /dev/fd/3 link; gridsmith judge flip --fail-fast -o link -- true 3>kept >/dev/null; cat kept"),
              Prints(sample("flip-1.in")));
  EXPECT_THAT(files(), ElementsAre("kept", "link"));
}

TEST_F(Output, ANewFileFollowsTheUmask) {
  EXPECT_THAT(run("umask 027; " + solve + "out; stat -c %a out"), Prints("640\n"));
}

TEST_F(Output, AReplacedFileKeepsItsOwnerAndGroup) {
  write("out", "old");
  if (chown(path("out").c_str(), 1234, 5678) != 0) GTEST_SKIP() << "only root can give a file away";
  EXPECT_THAT(run(solve + "out; stat -c %u:%g out; cat out"), Prints("1234:5678\nImpossible\n"));
  // Without the right to give files away, a member of the group can still keep that.
  EXPECT_THAT(run("setpriv --groups 5678 --bounding-set -chown " + solve + "out; stat -c %u:%g out"),
              Prints("0:5678\n"));
}

TEST_F(Output, TheDraftIsSyncedBeforeItIsRenamed) {
  if (run("strace -o /dev/null true").status != 0) GTEST_SKIP() << "strace cannot run";
  EXPECT_THAT(run("strace -f -o calls " + solve + "out; grep -oE ' (fsync|rename)' calls | tr -d '\\n'"),
              Prints(" fsync rename"));
}

TEST_F(Output, EverySignalThatEndsTheCommandRemovesTheDraft) {
  write("out", "old");
  run("mkfifo input");
  for (const int signal_number :
       {SIGHUP,  SIGINT,  SIGQUIT, SIGILL,    SIGTRAP, SIGABRT, SIGBUS, SIGFPE, SIGUSR1,      SIGSEGV,     SIGUSR2,
        SIGALRM, SIGTERM, SIGXCPU, SIGVTALRM, SIGPROF, SIGIO,   SIGPWR, SIGSYS, SIGRTMIN + 2, SIGRTMAX - 2}) {
#ifdef GRIDSMITH_SANITIZED
    if (signal_number == SIGSEGV || signal_number == SIGBUS || signal_number == SIGFPE) continue;  // The sanitizer's.
#endif
    const Ran ran =
        run("ulimit -c 0; exec 3<>input; env --default-signal gridsmith solve even -o out <input 3>&- &\n"
            "until compgen -G '.gridsmith-*'; do sleep 0.002; done; kill -" +
            std::to_string(signal_number) + " $!; wait $!");
    EXPECT_EQ(ran.status, 128 + signal_number) << ran;
    ASSERT_THAT(files(), ElementsAre("input", "out")) << signal_number;
  }
  EXPECT_EQ(read("out"), "old");
}

TEST_F(Output, AnIgnoredOrHarmlessSignalChangesNothing) {
  EXPECT_THAT(
      run("mkfifo input; exec 3<>input; nohup gridsmith solve even -o out <input 3>&- &\n"
          "until compgen -G '.gridsmith-*' >/dev/null; do sleep 0.002; done\n"
          "for signal in HUP WINCH CHLD URG CONT; do kill -$signal $!; done; echo 1 1 2 >&3; exec 3>&-; wait; cat out"),
      Prints("0\n"));
}

TEST_F(Output, OnlyTheCommandInstallsSignalHandlers) {
  const auto earlier = std::signal(SIGTERM, SIG_DFL);
  const io::OutputFile file(path("out"));
  EXPECT_EQ(std::signal(SIGTERM, earlier), SIG_DFL);
}

TEST_F(Output, AScratchFolderGoesWhateverItHoldsAndFollowsNoLink) {
  run("mkdir kept; touch kept/file");
  {
    const platform::ScratchFolder scratch(path(""));
    const Ran ran =
        run("cd .gridsmith-*; ln -s ../kept link; touch {1..500}; mkdir -p locked/in; chmod 0 locked\n"
            "mkdir -p $(printf 'deep/%.0s' {1..1500})");
    ASSERT_THAT(ran, Prints(""));
  }
  EXPECT_THAT(run("ls -A . kept"), Prints(".:\nkept\nsamples\n\nkept:\nfile\n"));
}

}  // namespace
}  // namespace gridsmith::testing
