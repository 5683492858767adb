// Every relative link in the README, the changelog and the manual leads to a file, and to a heading in it.
#include <algorithm>
#include <cctype>
#include <vector>

#include "support/workspace.hpp"

namespace gridsmith::testing {
namespace {

std::vector<std::string> lines_outside_code_blocks(const std::filesystem::path& page) {
  std::vector<std::string> kept;
  std::istringstream lines(read_file(page));
  bool in_code = false;
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with("```")) in_code = !in_code;
    if (!in_code) kept.push_back(line);
  }
  return kept;
}

/// The name by which GitHub links to a heading.
std::string anchor_of(const std::string& heading) {
  std::string anchor;
  for (const unsigned char letter : heading.substr(heading.find(' ') + 1)) {
    if (letter == ' ') anchor += '-';
    if (std::isalnum(letter) || letter == '-' || letter == '_') anchor += static_cast<char>(std::tolower(letter));
  }
  return anchor;
}

std::vector<std::string> link_targets(const std::string& line) {
  std::vector<std::string> targets;
  for (const std::string opening : {"](", "src=\""}) {
    for (std::size_t at = line.find(opening); at != std::string::npos; at = line.find(opening, at + 1)) {
      const bool in_code = std::count(line.data(), line.data() + at, '`') % 2 == 1;
      const std::size_t start = at + opening.size();
      if (!in_code) targets.push_back(line.substr(start, line.find_first_of(")\"", start) - start));
    }
  }
  return targets;
}

bool leads_somewhere(const std::filesystem::path& page, const std::string& target) {
  const std::size_t hash = target.find('#');
  const std::filesystem::path file = hash == 0 ? page : page.parent_path() / target.substr(0, hash);
  if (hash == std::string::npos) return std::filesystem::exists(file);
  return std::ranges::any_of(lines_outside_code_blocks(file), [&](const std::string& line) {
    return line.starts_with('#') && anchor_of(line) == target.substr(hash + 1);
  });
}

std::vector<std::string> broken_links(const std::filesystem::path& page) {
  std::vector<std::string> broken;
  for (const std::string& line : lines_outside_code_blocks(page)) {
    for (const std::string& target : link_targets(line)) {
      if (!target.starts_with("http") && !leads_somewhere(page, target)) broken.push_back(target);
    }
  }
  return broken;
}

TEST(Links, AMissingFileOrHeadingIsFound) {
  const Workspace workspace;
  workspace.write("other.md", "## The `--many` option\n```\n# a comment\n```\n");
  workspace.write("page.md",
                  "# Top\n[a](#top) [b](other.md#the---many-option) [c](https://example.org) `[0](1)`\n"
                  "[d](gone.md) [e](other.md#a-comment) <img src=\"gone.png\">\n");
  EXPECT_THAT(broken_links(workspace.path("page.md")),
              ::testing::ElementsAre("gone.md", "other.md#a-comment", "gone.png"));
}

TEST(Links, AllInTheManualLeadSomewhere) {
  const std::filesystem::path root = GRIDSMITH_SOURCE_DIR;
  std::vector<std::filesystem::path> pages = {root / "README.md", root / "CHANGELOG.md"};
  for (const auto& entry : std::filesystem::recursive_directory_iterator(root / "docs")) {
    if (entry.path().extension() == ".md") pages.push_back(entry.path());
  }
  ASSERT_GT(pages.size(), 2);
  for (const std::filesystem::path& page : pages) EXPECT_THAT(broken_links(page), ::testing::IsEmpty()) << page;
}

}  // namespace
}  // namespace gridsmith::testing
