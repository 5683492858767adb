#include "kit/language/messages.hpp"

#include <gtest/gtest.h>

#include "kit/language/declarations.hpp"

namespace gridsmith::kit {
namespace {

TEST(CrashLine, IsTheCauseAndNotTheLastLine) {
  const std::pair<std::string, std::string> cases[] = {
      {"debug\nterminate called after throwing an instance of 'std::out_of_range'\n  what():  at\n",
       "terminate called after throwing an instance of 'std::out_of_range' what():  at"},
      {"==1==ERROR: AddressSanitizer\nSUMMARY: AddressSanitizer: heap-buffer-overflow a.c:3 in main\n==1==ABORTING\n",
       "SUMMARY: AddressSanitizer: heap-buffer-overflow a.c:3 in main"},
      {"thread 'main' panicked at a.rs:2:5:\ntoo far\nnote: run with RUST_BACKTRACE=1\n",
       "panicked at a.rs:2:5: too far"},
      {"Exception in thread \"main\" A\nCaused by: B\n\tat java.base/C\n\tat Main.f(Main.java:2)\n\t... 1 more\n",
       "Caused by: B at Main.f(Main.java:2)"},
      {"Traceback:\n  File \"a.py\", line 9\n    f()\n  File \"a.py\", line 2\n    g\nNameError: \x1b\n",
       "NameError: \\x1b (File \"a.py\", line 2)"},
      {"memory allocation of 9 bytes failed\nnote: run with RUST_BACKTRACE=1\n", "memory allocation of 9 bytes failed"},
      {"Error: Main method not found in class A\nor a JavaFX application\n", "Error: Main method not found in class A"},
      {"\na.js:1\nthrow 'oops'\n^\noops\n(Use `node --trace-uncaught ...`)\n\nNode.js v20\n", "oops (a.js:1)"},
      {"Error: only my own debugging\n", ""},
      {"", ""}};
  for (const auto& [errors, line] : cases) EXPECT_EQ(crash_line(errors), line);
}

TEST(FirstError, PassesOverWarningsAndHeadings) {
  EXPECT_EQ(first_error("a.c:1:1: warning: w\n    1 | error: x\na.c:2:1: error: e\na.c:3:1: error: f\n"),
            "a.c:2:1: error: e");
  EXPECT_EQ(first_error("error[E0425]: no x\n --> a.rs:1:9\n"), "error[E0425]: no x --> a.rs:1:9");
  EXPECT_EQ(first_error("a.js:2\nlet a = ;\n        ^\n\nSyntaxError: no\n    at node:b\n"),
            "SyntaxError: no (a.js:2)");
  EXPECT_EQ(first_error("# command-line-arguments\n./a.go:3:1: undefined: x\n"), "./a.go:3:1: undefined: x");
}

TEST(JavaClasses, AreFoundOutsideCommentsAndLiterals) {
  const auto classes_in = [](std::string_view source) {
    const JavaClasses classes = find_java_classes(source, "F");
    return classes.public_class + " " + classes.main_class;
  };
  EXPECT_EQ(classes_in("/* public class A {} */ class B { char c = '{'; } class C { static void main(String[] a) {} }"),
            "Main C");
  EXPECT_EQ(
      classes_in(
          "package a.b; public final class D { String s = \"\\\"}\"; static class E { void main(String[] a) {} } }"),
      "D a.b.D$E");
  EXPECT_EQ(classes_in("public class \""), "Main Main");
  EXPECT_EQ(classes_in("class A { void main() { a(); } } class F { void main() {} }"), "Main F");
  EXPECT_EQ(classes_in("class A { void main() {} } class B { void main() { b(); } }"), "Main B");
}

TEST(MissingDependency, IsNamedButASlipIsNone) {
  const std::pair<std::string, std::string> cases[] = {
      {"A.java:1: error: package org.absent does not exist\nimport org.absent.B;\n", "org.absent"},
      {"A.java:1: error: package system does not exist\n  system.out.println();\n", ""},
      {"Error: Cannot find module 'prompt-sync'\n", "prompt-sync"},
      {"error[E0432]: unresolved import `proconio`\n", "proconio"},
      {"error[E0432]: unresolved import `std::oi`\n", ""},
      {"a.go:2:8: cannot find package \"x/y\" in any of:\n", "x/y"},
      {"a.pas(1,6) Fatal: Can't find unit Absent used by Program\n", "Absent"},
      {"ModuleNotFoundError: No module named 'msvcrt'\n", ""}};
  for (const auto& [messages, name] : cases) EXPECT_EQ(missing_dependency(messages), name);
}

}  // namespace
}  // namespace gridsmith::kit
