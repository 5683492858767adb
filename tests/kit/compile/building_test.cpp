#include "kit/classroom.hpp"

namespace gridsmith::testing {
namespace {

using Files = std::vector<std::pair<std::string, std::string>>;

/// The first file is the one that is judged. Each program answers the first sample of flip.
struct Work {
  std::string name;
  std::string tool;
  Files files;

  friend void PrintTo(const Work& work, std::ostream* stream) { *stream << work.name; }
};

const std::string kPuts = "extern \"C\" int puts(const char*);\n";
const std::string kAnswer = "\"Possible 1 1 1\"";

const Work kWorks[] = {
    {"header_and_source",
     "g++",
     {{"main.cpp", "#include \"Answer.h\"\nint main() { answer(); }"},
      {"include/answer.h", "void answer();"},
      {"answer.cpp", "#include \"Answer.h\"\n" + kPuts + "void answer() { puts(" + kAnswer + "); }"},
      {"answer_old.cpp", "void answer() {}"},
      {"other.cpp", "int main() {}"}}},
    {"source_with_no_header",
     "gcc",
     {{"main.c", "void answer(void); int main() { answer(); }"},
      {"more.c", "int puts(const char*); void answer(void) { puts(" + kAnswer + "); }"},
      {"other.c", "int n = 1'0;\nint main() {}"}}},
    {"included_source_above",
     "g++",
     {{"src/main.cpp", "#include \"../a.h\"\n#include \"../a.cpp\"\nint main() { answer(); }"},
      {"a.h", "void answer();"},
      {"a.cpp", kPuts + "void answer() { puts(" + kAnswer + "); }"}}},
    {"older_standard", "g++", {{"main.cpp", kPuts + "int requires; int main() { puts(" + kAnswer + "); }"}}},
    {"python_modules",
     "python3",
     {{"run.py", "from main import answer\nprint(answer)"},
      {"main.py", "from pack import (\n  words)\nanswer = words.ANSWER"},
      {"pack/__init__.py", ""},
      {"pack/words.py", "ANSWER = " + kAnswer}}},
    {"java_classes_in_gbk_with_two_mains",
     "javac",
     {{"mine.java",
       "// \xC9\xDF\xD0\xCE\nclass Try { public static void main(String[] a) {} }\n"
       "class Main { public static void main(String[] a) { Answer.print(); } }"},
      {"Answer.java", "public class Answer { static void print() { System.out.println(" + kAnswer + "); } }"},
      {"Try.java", "broken"}}},
    {"node_modules",
     "node",
     {{"main.js", "console.log(require('./my-words'))"}, {"my-words.js", "module.exports = " + kAnswer}}},
    {"rust_modules",
     "rustc",
     {{"mine.rs", "mod words; fn main() { println!(\"{}\", words::ANSWER) }"},
      {"words/mod.rs", "pub const ANSWER: &str = " + kAnswer + ";"}}},
    {"pascal_units",
     "fpc",
     {{"mine.pas", "uses Words; begin writeln(Answer) end."},
      {"words.pas", "unit Words; interface const Answer = 'Possible 1 1 1'; implementation end."}}},
    {"go_files",
     "go",
     {{"mine.go", "package main\nimport \"fmt\"\nfunc main() { fmt.Println(answer) }"},
      {"words.go", "package main\nconst answer = " + kAnswer}}},
};

class EachWork : public Classroom, public ::testing::WithParamInterface<Work> {};

TEST_P(EachWork, BuildsAsItsLanguageWould) {
  const Work& work = GetParam();
  if (lacks(work.tool)) GTEST_SKIP() << work.tool << " is not installed";
  for (const auto& [name, text] : work.files) {
    std::filesystem::create_directories(path("class/" + name).parent_path());
    write("class/" + name, text);
  }
  EXPECT_EQ(verdict("class/" + work.files.front().first + " --time-limit 10"), accepted);
}

INSTANTIATE_TEST_SUITE_P(Building, EachWork, ::testing::ValuesIn(kWorks),
                         [](const auto& test) { return test.param.name; });

class Building : public Classroom {};

TEST_F(Building, AMissingModuleOrHeaderIsNamedAndIsNoVerdict) {
  write("mine.c", "#include <absent/library.h>\nint main() {}");
  write("mine.py", "import absent_library");
  EXPECT_THAT(verdict("mine.c"),
              HasSubstr("needs \"absent/library.h\", which is neither beside it nor on this machine"));
  EXPECT_THAT(run("gridsmith stress flip mine.py" + sandbox_if_it_starts()), ExitsSaying(2, "\"absent_library\""));
}

TEST_F(Building, AnActivePythonEnvironmentIsUsedButForACopyOfGridsmith) {
  if (run("python3 -m venv --without-pip env").status != 0) GTEST_SKIP() << "Python has no venv";
  EXPECT_EQ(run("cd env/lib/python*/site-packages && mkdir gridsmith && "
                "echo 'ANSWER = \"Possible 1 1 1\"' | tee words.py >gridsmith/__init__.py")
                .status,
            0);
  write("class/mine.py", "import words\nprint(words.ANSWER)");
  EXPECT_EQ(verdict("class/mine.py", ". env/bin/activate;"), accepted);
  if (!sandbox_starts()) GTEST_SKIP() << "bubblewrap cannot start on this machine";
  write("class/mine.py", "import gridsmith\nprint(gridsmith.ANSWER)");
  EXPECT_EQ(verdict("class/mine.py --sandbox off", ". env/bin/activate;"), accepted);
  EXPECT_THAT(verdict("class/mine.py", ". env/bin/activate;"), StartsWith("crash: "));
}

TEST_F(Building, EitherIoTakesTheFileIfItWasWritten) {
  EXPECT_EQ(script_verdict("read n d && [ $d = 1 ] && " + right, "--either-io flip"), accepted);
  EXPECT_EQ(script_verdict("read n d <flip.in && echo debug && " + right + " >flip.out", "--either-io flip"), accepted);
  EXPECT_EQ(script_verdict(": >flip.out; " + right, "--either-io flip"), accepted);
  EXPECT_THAT(script_verdict(right + "; echo Impossible >flip.out", "--either-io flip"), StartsWith("wrong: "));
  EXPECT_THAT(script_verdict(right, "--either-io flip --file-io flip"), HasSubstr("--either-io"));
}

}  // namespace
}  // namespace gridsmith::testing
