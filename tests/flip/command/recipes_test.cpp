// Runs each row of docs/guides/flip-recipes.md.
#include <regex>

#include "support/workspace.hpp"

namespace gridsmith::testing {
namespace {

TEST(FlipRecipes, EachPrintsWhatThePageSays) {
  const Workspace workspace;
  std::filesystem::create_directory_symlink(GRIDSMITH_SOURCE_DIR "/docs", workspace.path("docs"));
  const std::regex recipe(R"(^\| [^`]* \| `(.*)` \| `(.*)`[^`]* \|$)");
  std::istringstream lines(read_file(GRIDSMITH_SOURCE_DIR "/docs/guides/flip-recipes.md"));
  int recipes = 0;
  for (std::string line; std::getline(lines, line);) {
    std::smatch parts;
    if (!std::regex_match(line, parts, recipe)) continue;
    const Ran ran = workspace.run("gridsmith solve lights-out " + parts.str(1) + " | xargs");
    EXPECT_THAT(ran.out.substr(0, ran.out.size() - 1) + " ", ::testing::StartsWith(parts.str(2) + " "))
        << line << ran.err;
    ++recipes;
  }
  EXPECT_GE(recipes, 19);
}

}  // namespace
}  // namespace gridsmith::testing
