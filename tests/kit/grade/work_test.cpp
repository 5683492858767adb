#include "kit/grade/work.hpp"

#include <gmock/gmock.h>

#include "io/errors.hpp"
#include "kit/zip/zip.hpp"

namespace gridsmith::testing {
namespace {

using ::testing::HasSubstr;

/// The programs' names, and any obstacle or limit.
std::string programs_in(const kit::Files& files, kit::CourseSystem system = kit::CourseSystem::none,
                        const std::set<kit::Fingerprint>& starter = {}) {
  kit::Submission submission{"ana", system};
  for (const auto& file : files)
    submission.files.push_back({file.first, file.second.size(), "", [&] { return file.second; }});
  try {
    const kit::Work work = kit::open_work(submission, kit::LanguageTable(), starter);
    std::string text;
    for (const std::size_t index : work.programs) text += work.files[index].name + " ";
    return text + work.obstacle;
  } catch (const LimitError& error) {
    return error.what();
  }
}

TEST(Work, NothingInAnEnvironmentOrOfTheStarterIsAProgram) {
  const kit::Files files = {{"a.py", "1"},          {"v/pyvenv.cfg", ""},      {"v/bin/b.py", "2"},
                            {"c/conda-meta/x", ""}, {"c/lib/c.py", "3"},       {"pyvenv.cfg", ""},
                            {"bin/d.py", "4"},      {"given.py", "x =\r\n 5"}, {"given.kt", "x = 5"}};
  EXPECT_EQ(programs_in(files, kit::CourseSystem::none, {kit::fingerprint_of("x=5")}), "a.py ");
  EXPECT_EQ(programs_in({{"a.py", "1"}}, kit::CourseSystem::none, {kit::fingerprint_of("1")}),
            "the work holds no program but the starter's");
  EXPECT_EQ(programs_in({{"w.zip", kit::zipped({{"a.py", "1"}, {".venv/b.py", "2"}, {"__MACOSX/._a.py", "3"}})}}),
            "w.zip/a.py ");
}

TEST(Work, AFileThatCanvasRenamedGetsItsNameBack) {
  const auto restored = [](const kit::Files& files) { return programs_in(files, kit::CourseSystem::canvas); };
  EXPECT_EQ(restored({{"a-2-1.py", ""}, {"b-0f8fad5b-d9cb-469f-a165-70867728950e.py", ""}}), "a.py b.py ");
  EXPECT_EQ(restored({{"a-1.py", ""}, {"a.py", ""}}), "a-1.py a.py ");
  EXPECT_EQ(programs_in({{"a-1.py", ""}}), "a-1.py ");
}

TEST(Work, NoNameInAZipLeadsOut) {
  for (const std::string name : {"../a.py", "/tmp/a.py", "b/../../a.py", "..\\a.py"})
    EXPECT_THAT(programs_in({{"w.zip", kit::zipped({{name, "1"}})}}),
                ::testing::MatchesRegex("\".*\" leads out of its folder"));
}

TEST(Work, ADamagedZipIsAnObstacle) {
  const std::string zip = kit::zipped({{"a.py", std::string(5000, '1')}});
  EXPECT_EQ(programs_in({{"w.zip", zip}}), "w.zip/a.py ");
  EXPECT_EQ(programs_in({{"w.zip", zip.substr(0, 60)}}), "w.zip is not a zip, or is cut short");
  // Both headers claim that the file is 136 bytes long.
  std::string liar = zip;
  for (std::size_t place = 0; (place = liar.find("\x88\x13", place)) != std::string::npos;) liar[++place] = 0;
  EXPECT_EQ(programs_in({{"w.zip", liar}}), "w.zip is damaged");
  for (std::size_t place = 0; place < zip.size(); ++place)
    for (const char byte : {'\0', '\xFF'})
      EXPECT_NE(programs_in({{"w.zip", std::string(zip).replace(place, 1, 1, byte)}}), "");
}

TEST(Work, PastALimitIsRefused) {
  std::string nested = kit::zipped({{"a.py", "1"}});
  for (int depth = 1; depth < 3; ++depth) nested = kit::zipped({{"z.zip", nested}});
  EXPECT_EQ(programs_in({{"z.zip", nested}}), "z.zip/z.zip/z.zip/a.py ");
  EXPECT_THAT(programs_in({{"z.zip", kit::zipped({{"z.zip", nested}})}}), HasSubstr("more than 3 deep"));

  kit::Files many;
  for (int number = 0; number <= 2000; ++number) {
    many[std::to_string(number) + ".py"];
    if (number == 100) {
      EXPECT_THAT(programs_in(many), HasSubstr("more than 100 programs"));
    }
  }
  EXPECT_THAT(programs_in(many), HasSubstr("more than 2000 source files"));

  const auto never = []() -> std::string { throw std::logic_error("it was read"); };
  for (const auto& [name, mebibytes] : {std::pair("a.py", 33U), std::pair("a.zip", 257U)})
    EXPECT_THROW(static_cast<void>(kit::open_work({.name = "ana", .files = {{name, mebibytes << 20, "", never}}},
                                                  kit::LanguageTable(), {})),
                 LimitError);
}

TEST(Notebook, BecomesAScriptWithoutIPythonsOwnCommands) {
  const std::vector<kit::SourceFile> sources = kit::notebook_sources({"w/a.ipynb", R"json({"cells": [
      {"cell_type": "markdown", "source": "words"},
      {"cell_type": "code", "source": ["!pip install x\n", "if x:\n", "  %time f()\n", "y = (7\n", "  % 2)"]},
      {"cell_type": "code", "source": "%%bash\nls"},
      {"cell_type": "code", "source": "%%time\ng()"},
      {"cell_type": "code", "source": "%%writefile ../../b.py\nh()"}]})json"});
  ASSERT_EQ(sources.size(), 2);
  EXPECT_EQ(sources[0].text, "pass\nif x:\n  f()\ny = (7\n  % 2)\npass\ng()\n");
  EXPECT_EQ(sources[1].name + ": " + sources[1].text, "w/b.py: h()");
  for (const std::string text : {"", "[]", "{}", R"({"cells": [{"cell_type": "code", "source": 1}]})"})
    EXPECT_THAT(programs_in({{"a.ipynb", text}}), HasSubstr("\"a.ipynb\" is damaged"));
}

TEST(Notebook, MayHoldDeepOutputs) {
  const auto with_depth = [](std::size_t depth) {
    const std::string outputs = std::string(depth, '[') + std::string(depth, ']');
    return programs_in(
        {{"a.ipynb", R"({"cells": [{"cell_type": "code", "source": "", "outputs": )" + outputs + "}]}"}});
  };
  EXPECT_EQ(with_depth(100), "a.ipynb.py ");
  EXPECT_THAT(with_depth(1'000'000), HasSubstr("is damaged"));
}

}  // namespace
}  // namespace gridsmith::testing
