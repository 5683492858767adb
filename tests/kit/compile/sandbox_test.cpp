#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include "kit/classroom.hpp"

namespace gridsmith::testing {
namespace {

/// Each try is aimed at something that the test has made, and is first shown to work with no sandbox.
class Sandbox : public Classroom {
 protected:
  void SetUp() override {
    if (!sandbox_starts()) GTEST_SKIP() << "bubblewrap cannot start on this machine";
  }

  void expect_refused(const std::string& attempt, const std::string& options = "") const {
    const std::string script = attempt + " || exit 9; " + right;
    EXPECT_THAT(script_verdict(script, options, "HOME=$PWD/home"), StartsWith("crash: exit code 9")) << attempt;
    EXPECT_EQ(script_verdict(script, options + " --sandbox off", "HOME=$PWD/home"), accepted) << attempt;
  }

  std::string quoted(const std::string& name) const { return "'" + path(name).string() + "'"; }
};

TEST_F(Sandbox, HasNoNetwork) {
  const int server = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
  sockaddr_in address{};
  address.sin_family = AF_INET;
  address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  socklen_t length = sizeof address;
  ASSERT_EQ(bind(server, reinterpret_cast<sockaddr*>(&address), length), 0);
  ASSERT_EQ(listen(server, 4), 0);
  ASSERT_EQ(getsockname(server, reinterpret_cast<sockaddr*>(&address), &length), 0);
  expect_refused("echo hello >/dev/tcp/127.0.0.1/" + std::to_string(ntohs(address.sin_port)));
  close(server);
}

TEST_F(Sandbox, ShowsNoHomeTestOrOtherSubmissionEvenInsideAFolderThatItShows) {
  EXPECT_EQ(run("mkdir home tests; echo diary >home/diary; echo code >class/other.sh; echo tool >tool").status, 0);
  write("tests/own.in", "1 0\n0\n");
  expect_refused("cat " + quoted("tool") + " >&2");
  write("bash.json",
        R"({"bash": {"extensions": "sh", "run": "bash {source}", "reads": [")" + path("").string() + "\"]}}");
  EXPECT_EQ(script_verdict("cat " + quoted("tool") + " >&2 && " + right, "--sandbox on"), accepted);
  for (const std::string name : {"home/diary", "class/other.sh"}) expect_refused("cat " + quoted(name) + " >&2");
  expect_refused("echo changed >" + quoted("tool"));

  write("class/mine.sh", "cat " + quoted("tests/own.in") + " " + quoted("class/other.sh") + " | wc -c >&2; exit 1");
  const std::string command = "gridsmith grade flip class --languages bash.json --tests tests";
  EXPECT_EQ(json_of(command, 0)["students"][0]["reason"], "exit code 1; stderr: 0");
  EXPECT_EQ(json_of(command + " --sandbox off", 0)["students"][0]["reason"], "exit code 1; stderr: 11");
}

TEST_F(Sandbox, OnlyTheProgramsFolderIsWritable) {
  EXPECT_EQ(script_verdict("mkdir a && echo b >a/b && " + right, "--sandbox on"), accepted);
  expect_refused("echo >" + quoted("note"));
  expect_refused("echo >../note");
  expect_refused("echo >\"$0.note\"");
}

TEST_F(Sandbox, HoldsTheCompilerToo) {
  write("secret.h", "#define ANSWER \"Possible 1 1 1\"\n");
  write("class/mine.c",
        "#include \"" + path("secret.h").string() + "\"\nint puts(const char*); int main() { puts(ANSWER); }");
  EXPECT_THAT(verdict("class/mine.c"), HasSubstr("secret.h\", which is neither beside it"));
  EXPECT_EQ(verdict("class/mine.c --sandbox off"), accepted);
}

TEST_F(Sandbox, KeepsEveryVerdict) {
  EXPECT_THAT(script_verdict("kill -SEGV $$", "--sandbox on"), StartsWith("crash: killed by signal 11"));
  EXPECT_THAT(script_verdict("sleep 30", "--sandbox on --time-limit 0.1"), StartsWith("time: "));
  EXPECT_THAT(script_verdict("dd if=/dev/zero of=/dev/null bs=60M count=1; " + right, "--sandbox on --memory-limit 50"),
              StartsWith("memory: "));
  EXPECT_THAT(script_verdict("exec truncate -s 65M large", "--sandbox on"), StartsWith("crash: wrote too many files"));
}

TEST_F(Sandbox, BoundsTheNumberOfProcesses) {
  EXPECT_THAT(script_verdict("for child in {1..260}; do sleep 30 & done; wait",
                             "--sandbox on --time-limit 20 --memory-limit 4096"),
              StartsWith("crash: started more than 256 threads"));
}

TEST_F(Sandbox, HasTheKernelCapProcessesToo) {
  if (run("printf '5.14\\n%s\\n' $(uname -r) | sort --version-sort --check").status != 0)
    GTEST_SKIP() << "Linux before 5.14 cannot count one sandbox's processes";
  EXPECT_EQ(script_verdict("[ $(ulimit -Hu) = 512 ] && " + right, "--sandbox on"), accepted);
}

TEST_F(Sandbox, KeepsTheVerdictOfAProgramWithTemporaryFilesOrALock) {
  write("mine.c", "#include <stdio.h>\nint main() { fputs(\"x\", tmpfile()); puts(\"Possible 1 1 1\"); }");
  EXPECT_EQ(verdict("mine.c"), accepted);
  write("mine.py", "import multiprocessing\nmultiprocessing.Lock()\nprint('Possible 1 1 1')");
  EXPECT_EQ(verdict("mine.py"), accepted);
  EXPECT_EQ(script_verdict("exit 139"), "crash: exit code 139");
  EXPECT_THAT(script_verdict("for file in /tmp/a /dev/shm/b; do head -c 40M /dev/zero >$file; done; sleep 30"),
              StartsWith("crash: wrote too many files"));
}

TEST_F(Sandbox, ARunFindsNothingOfTheLastOne) {
  for (const std::string litter : {"touch a; setsid sleep 30 &", "touch /tmp/a;", "touch /dev/shm/a;", "ipcmk -M 9;"}) {
    write("class/mine.sh",
          "processes=(/proc/[0-9]*); [ ${#processes[@]} = 2 ] || exit 7\n"
          "[ ! -e a -a ! -e /tmp/a -a ! -e /dev/shm/a -a $(wc -l </proc/sysvipc/shm) = 1 ] || exit 8\n" +
              litter + " echo; exit 9");
    const nlohmann::json tests =
        json_of("gridsmith judge even class/mine.sh --languages bash.json --subtask 1", 1)["tests"];
    EXPECT_EQ(tests.at(1)["reason"], "exit code 9") << litter;
  }
}

TEST_F(Sandbox, AProgramIsNotRootAndCannotReachItsSupervisor) {
  EXPECT_EQ(script_verdict("[ $UID != 0 ] && grep -q 'CapEff:.0*$' /proc/self/status && " + right), accepted);
  EXPECT_EQ(script_verdict("kill -KILL 1; ! head -c 1 /proc/1/exe && ! ls /proc/1/fd/3 && " + right), accepted);
}

class NoSandbox : public Classroom {};

TEST_F(NoSandbox, PagesThatForkedProcessesShareCountOnce) {
  write("mine.py",
        "import os, time\nkept = b'x' * (60 << 20)\nchild = os.fork() == 0\ntime.sleep(0.1)\n"
        "if not child: print('Possible 1 1 1')");
  EXPECT_EQ(verdict("mine.py --memory-limit 100"), accepted);
}

TEST_F(NoSandbox, NodeLosesNoOutputWhenItExits) {
  if (lacks("node")) GTEST_SKIP() << "node is not installed";
  write("mine.js", "console.log(' '.repeat(3e6) + 'Possible 1 1 1'); process.exit(0)");
  EXPECT_EQ(verdict("mine.js"), accepted);
  EXPECT_EQ(verdict("-- node mine.js"), accepted);
}

TEST_F(NoSandbox, NothingRunsUnlessAskedTo) {
  write("class/mine.sh", "echo >'" + path("ran").string() + "'");
  const std::string command = "$self grade flip class --languages bash.json";
  EXPECT_THAT(run("self=$(command -v gridsmith); PATH=$PWD " + command),
              ExitsSaying(2, "install bubblewrap; --sandbox off"));
  write("bwrap", "#!/bin/sh\necho 'bwrap: not permitted' >&2; exit 1\n");
  EXPECT_THAT(run("chmod +x bwrap; self=gridsmith; PATH=$PWD:$PATH " + command),
              AllOf(ExitsSaying(2, "cannot start: bwrap: not permitted; "),
                    ::testing::Field(&Ran::err, ::testing::ContainsRegex("AppArmor profile.*--sandbox off"))));
  for (const std::string subcommand : {"judge", "stress"})
    EXPECT_THAT(run("PATH=$PWD:$PATH gridsmith " + subcommand + " flip class/mine.sh --languages bash.json"),
                ExitsSaying(2, "the sandbox cannot start"));
  EXPECT_FALSE(files().contains("ran"));
}

}  // namespace
}  // namespace gridsmith::testing
