#include "kit/classroom.hpp"

namespace gridsmith::testing {
namespace {

struct Submission {
  std::string file;
  std::string language;
  std::string tool;
  /// It answers the first sample of flip, where D is 1, and dies on the second.
  std::string source;
  std::string crash;

  friend void PrintTo(const Submission& submission, std::ostream* stream) { *stream << submission.file; }
};

const Submission kEightLanguages[] = {
    {"a.c", "c", "gcc",
     "#include <assert.h>\n#include <stdio.h>\nint main() { int n, d; scanf(\"%d %d\", &n, &d); assert(d == 1); "
     "puts(\"Possible 1 1 1\"); }",
     "a.c:3: main: Assertion `d == 1' failed."},
    {"b.cpp", "cpp", "g++",
     "#include <cstdio>\nint main() { int n, d; scanf(\"%d %d\", &n, &d); if (d != 1) throw 5; puts(\"Possible 1 1 "
     "1\"); }",
     "instance of 'int'"},
    {"c.go", "go", "go",
     "package main\nimport \"fmt\"\nfunc main() { var n, d int; fmt.Scan(&n, &d); fmt.Println([]string{\"\", "
     "\"Possible 1 1 1\"}[d]) }",
     "panic: runtime error: index out of range [2]"},
    {"d.java", "java", "javac",
     "\xEF\xBB\xBFpackage school; // class No\npublic class Flip { public static void main(String[] a) throws "
     "Exception {\nSystem.out.println(new String[] {\"\", \"Possible 1 1 1\"}[System.in.readAllBytes()[2] - '0']); } }",
     "ArrayIndexOutOfBoundsException: Index 2 out of bounds for length 2 at school.Flip.main(d.java:3)"},
    {"e.js", "javascript", "node",
     "const d = require('fs').readFileSync(0, 'utf8')[2];\nconsole.log(['', 'Possible 1 1 1'][d].trim());",
     "TypeError: Cannot read properties of undefined"},
    {"f.pas", "pascal", "fpc",
     "var n, d: longint; begin read(n, d); n := n div (2 - d); writeln('Possible 1 1 1') end.", "Runtime error 200"},
    {"g h.rs", "rust", "rustc",
     "fn main() { let mut s = String::new(); std::io::stdin().read_line(&mut s).unwrap();\nif s.trim() != \"3 1\" { "
     "panic!(\"too far\") } println!(\"Possible 1 1 1\"); }",
     "too far"},
    {"random.py", "python", "python3",
     "import random\r\nrandom.seed(1)\r\nprint({'3 1': 'Possible 1 1 1'}[input()])\r\n",
     "KeyError: '3 2' (File \"random.py\", line 3"},
};

class EachLanguage : public Classroom, public ::testing::WithParamInterface<Submission> {};

TEST_P(EachLanguage, RunsAndShowsWhyItCrashed) {
  const Submission& submission = GetParam();
  if (lacks(submission.tool)) GTEST_SKIP() << submission.tool << " is not installed";
  write("class/" + submission.file, submission.source);
  const nlohmann::json student =
      json_of("gridsmith grade flip class --time-limit 10" + sandbox_if_it_starts(), 0).at("students").at(0);
  EXPECT_EQ(student["language"], submission.language);
  EXPECT_EQ(student["verdict"], "crash") << student;
  EXPECT_EQ(student["failed_test"], "02-sample") << student;
  EXPECT_THAT(student["reason"].get<std::string>(), HasSubstr(submission.crash));
}

INSTANTIATE_TEST_SUITE_P(Source, EachLanguage, ::testing::ValuesIn(kEightLanguages),
                         [](const auto& test) { return test.param.language; });

class Source : public Classroom {};

TEST_F(Source, AThreadThatWaitsForABusyCoreIsNotCharged) {
  write("threaded.c", R"(#include <pthread.h>
#include <stdio.h>
#include <time.h>
void* work(void* none) { while (clock() < CLOCKS_PER_SEC / 5) {} return none; }
int main() { pthread_t thread; pthread_create(&thread, 0, work, 0); pthread_join(thread, 0); puts("Possible 1 1 1"); })");
  // Each neighbour has a session of its own, as the program has, since Linux may share a core among sessions.
  const Ran ran = run(R"(gcc -pthread threaded.c -o threaded
core=$(awk '/^Cpus_allowed_list/ { print $2 + 0 }' /proc/self/status)
for neighbour in 1 2 3; do taskset -c $core setsid timeout 20 sh -c 'while :; do :; done' & done
gridsmith judge flip --json --input samples/flip-1.in --time-limit 5 -- taskset -c $core ./threaded
kill $(jobs -p); wait)");
  const nlohmann::json test = nlohmann::json::parse(ran.out)["tests"][0];
  EXPECT_EQ(test["verdict"], "accepted");
  EXPECT_THAT(test["seconds"].get<double>(), AllOf(::testing::Ge(0.19), ::testing::Lt(0.4)));
}

TEST_F(Source, JavaIsChargedForWhatItKeepsAndNotForItsGarbage) {
  if (lacks("javac")) GTEST_SKIP() << "javac is not installed";
  write("Main.java", R"(public class Main { static byte[][] kept = new byte[1 << 20][];
public static void main(String[] words) throws Exception {
  boolean hoards = System.in.readAllBytes()[2] == '2';
  for (int i = 0; i < 1 << 20; i++) kept[hoards ? i : 0] = new byte[1024];
  System.out.println("Possible 1 1 1"); } })");
  const nlohmann::json tests =
      json_of("gridsmith judge flip Main.java --fail-fast --memory-limit 64 --time-limit 10" + sandbox_if_it_starts(),
              1)["tests"];
  EXPECT_EQ(tests.at(0)["verdict"], "accepted") << tests;
  EXPECT_EQ(tests.at(1)["verdict"], "memory") << tests;
  EXPECT_THAT(verdict("--memory-limit 12 -- java Main.java"), AllOf(StartsWith("memory"), HasSubstr("add -Xmx8m")));
}

TEST_F(Source, RunsInAnEmptyFolderWithNothingFromTheShell) {
  const std::string script = "[ -z \"$PYTHONUNBUFFERED$(ls -A)\" ] && [ ! -e /dev/fd/7 ] && touch left && ";
  EXPECT_EQ(script_verdict(script + right, "7<bash.json", "PYTHONUNBUFFERED=1 TMPDIR=."), accepted);
  write("class/mine.sh", script + "read n d && if [ $d = 1 ]; then " + right + "; else echo Impossible; fi");
  EXPECT_EQ(json_of("gridsmith judge flip class/mine.sh --languages bash.json" + sandbox_if_it_starts(),
                    1)["tests"][1]["verdict"],
            "accepted");
  EXPECT_THAT(files(), ElementsAre("bash.json", "class"));
}

TEST_F(Source, PythonsOwnMessagesAreRead) {
  if (lacks("python3")) GTEST_SKIP() << "python3 is not installed";
  write("mine.py", "if 1\n  pass\n");
  EXPECT_THAT(verdict("mine.py"), AllOf(StartsWith("compile: SyntaxError"), HasSubstr("\"mine.py\", line 1")));
  write("mine.py", "bytes(1 << 62)");
  EXPECT_THAT(verdict("mine.py"), AllOf(StartsWith("memory: "), HasSubstr("MemoryError")));
}

TEST_F(Source, UnbufferedPythonAsACommandGetsAHint) {
  if (lacks("python3")) GTEST_SKIP() << "python3 is not installed";
  EXPECT_THAT(verdict("--time-limit 0.05 -- python3 -c 'while 1: pass'", "PYTHONUNBUFFERED=1"),
              HasSubstr("PYTHONUNBUFFERED is set"));
}

TEST_F(Source, OneThatDoesNotCompileGetsItsFirstError) {
  write("mine.c", "int main() {\n  return missing;\n}\n");
  EXPECT_THAT(verdict("mine.c"), StartsWith("compile: mine.c:2:10: error: 'missing' undeclared"));
  EXPECT_EQ(json_of("gridsmith judge flip mine.c" + sandbox_if_it_starts(), 1)["score"], 0);
  const Ran stressed = run("gridsmith stress flip mine.c" + sandbox_if_it_starts());
  EXPECT_EQ(stressed.status, 1);
  EXPECT_THAT(stressed.out, HasSubstr("Verdict: compile: mine.c:2"));
  write("mine.c", std::string("\xFF\xFEi\0n\0", 6));
  EXPECT_EQ(verdict("mine.c"), "compile: the source is UTF-16 text; save the file as UTF-8");
}

TEST_F(Source, TheRuntimeComesFromTheCompilersInstallation) {
  write("bash.json", R"({"kit": {"extensions": "sh", "compile": "kit-compile", "run": "kit-run"}})");
  const std::string install =
      "mkdir -p new/bin links; echo '#!/bin/sh' | tee new/bin/kit-{compile,run} >links/kit-run; echo " + right +
      " >>new/bin/kit-run; chmod +x new/bin/* links/*; ln -s ../new/bin/kit-compile links; PATH=$PWD/links:$PATH";
  EXPECT_EQ(script_verdict("", "", install), accepted);
}

TEST_F(Source, CompilingHasLimits) {
  write("bash.json",
        R"({"slow": {"extensions": "sh", "compile": "bash {source}", "run": "true", "compile_seconds": 0.1}})");
  EXPECT_EQ(script_verdict("sleep 30"), "compile: the compiler failed: took more than 0.1 s");
  EXPECT_EQ(script_verdict(std::string(5 << 20, '\n')), "compile: the source is longer than 4 MiB");
}

TEST_F(Source, WhatIsNoFaultOfTheProgramIsBadUsage) {
  write("mine.pas", "");
  EXPECT_THAT(run("self=$(command -v gridsmith); PATH=$PWD $self judge flip mine.pas --sandbox off"),
              ExitsSaying(2, "pascal needs \"fpc\", which is not on the PATH"));
  EXPECT_THAT(run("gridsmith judge flip none.c"), ExitsSaying(2, "none.c"));
  EXPECT_THAT(run("gridsmith judge flip ./a.out"), ExitsSaying(2, "put the program after --"));
  for (const std::string words : {"", "mine.pas -- true", "python3 mine.py"})
    EXPECT_THAT(run("gridsmith stress flip " + words), ExitsSaying(2, "name one source file"));
}

TEST_F(Source, ATableChangesOnlyWhatItNames) {
  write("mine.c", "int puts(const char*); int main() { puts(ANSWER); }");
  write(
      "table.json",
      "\xEF\xBB\xBF{\r\n// Ours\r\n"
      R"("c": {"compile": ["gcc", "-DANSWER=\"Possible 1 1 1\"", "-o", "{program}", "{source}"], "time_factor": 4}})");
  const Ran ran = run("gridsmith judge flip mine.c --test 1 --languages table.json" + sandbox_if_it_starts());
  EXPECT_THAT(ran, ExitsSaying(0, "c gets 8 s and 256 MiB"));
  write("table.json", R"({"bash": {"extensions": "sh", "run": "bash\u00a0-e\t{source}"}})");
  write("mine.sh", right);
  EXPECT_EQ(verdict("mine.sh --languages table.json"), accepted);
  const std::pair<std::string, std::string> faults[] = {
      {"{\"c\":\n nul}", "table.json:2:5: expected valid JSON"},
      {"{} }", "table.json:1:4: expected the end of the file"},
      {std::string("\xFF\xFE{\0}\0", 6), "table.json: expected UTF-8, found UTF-16 text"},
      {R"({"c": null, "cpp": null})", "is not a source file"},
      {R"({"c": {"time_factor": 0}})", R"(table.json: "c": "time_factor": expected a number)"},
      {R"({"c": {"compiler": "cc"}})", "expected one of extensions, compile"},
      {R"({"d": {"run": "d"}})", R"("d": expected "extensions" and "run")"},
      {R"({"c": {"run": "sh -c 'a b'"}})", "no shell reads these quotes"}};
  for (const auto& [table, message] : faults) {
    write("table.json", table);
    EXPECT_THAT(run("gridsmith judge flip mine.c --languages table.json"), ExitsSaying(2, message));
  }
}

TEST_F(Source, FileIoGivesTheInputAndTakesTheOutput) {
  const std::string script = "read n d <flip.in && [ $d = 1 ] && " + right + " >flip.out";
  EXPECT_EQ(script_verdict(script, "--file-io flip"), accepted);
  EXPECT_EQ(verdict("--file-io flip -- bash class/mine.sh"), accepted);
  EXPECT_THAT(script_verdict(right + " >flip.out"),
              HasSubstr("the program printed nothing, but wrote \"flip.out\": add --file-io flip"));
  EXPECT_THAT(verdict("-- bash class/mine.sh"), HasSubstr("but wrote \"flip.out\""));
  EXPECT_THAT(script_verdict("true"), ::testing::EndsWith("; the program printed nothing"));
  EXPECT_THAT(script_verdict(right, "--file-io flip"),
              HasSubstr("wrote no file \"flip.out\", but printed to standard output"));
  EXPECT_THAT(script_verdict("ln -s '" + path("samples/flip-1.ans").string() + "' flip.out", "--file-io flip"),
              HasSubstr("wrote no file"));
  EXPECT_THAT(script_verdict(right, "--file-io ../flip"), HasSubstr("--file-io: expected a name with no folder"));
}

TEST_F(Source, SanitizeCatchesAnArrayThatIsIndexedFromOne) {
  write("mine.cpp",
        "#include <cstdio>\nint a[500][500];\nint main() { int h, w; scanf(\"%d %d\", &h, &w); a[h][w] = 1; "
        "puts(\"0\"); }");
  const nlohmann::json report =
      json_of("gridsmith judge even mine.cpp --sanitize --test no-coins" + sandbox_if_it_starts(), 1);
  EXPECT_THAT(report["tests"][0]["reason"].get<std::string>(),
              AllOf(HasSubstr("mine.cpp:3:"), HasSubstr("index 500 out of bounds")));
}

TEST_F(Source, ACarriageReturnInTheInterpreterLineIsNamed) {
  for (const std::string line : {"#!/bin/sh", "#!/usr/bin/env sh"}) {
    write("script", line + "\r\n" + right + "\r\n");
    EXPECT_THAT(verdict("-- ./script", "chmod +x script;"), HasSubstr("its #! line ends in a carriage return"));
  }
}

TEST_F(Source, StressShrinksAFailureAndSaysHowToRepeatIt) {
  write("class/mine.sh", "echo 0");
  const Ran ran = run("gridsmith stress even class/mine.sh --languages bash.json --seed 1 --sandbox off");
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(
      ran.out,
      HasSubstr(
          "Repeat: gridsmith judge even --input even-failure.in class/mine.sh --sandbox off --languages bash.json\n"));
}

TEST_F(Source, StressSaysWhenItRanOutOfTime) {
  EXPECT_THAT(run("gridsmith stress flip --budget 0 -- gridsmith solve flip").out,
              HasSubstr("The time ran out before "));
  EXPECT_THAT(run("gridsmith stress flip --budget 60 --max-size 1 -- gridsmith solve flip").out,
              AllOf(HasSubstr("No failure"), Not(HasSubstr("ran out"))));
}

}  // namespace
}  // namespace gridsmith::testing
