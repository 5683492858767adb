// Holds the rules of docs/internals/architecture.md.
#include <algorithm>
#include <functional>
#include <map>
#include <regex>

#include "jobs/puzzles.hpp"
#include "support/workspace.hpp"

namespace gridsmith::testing {
namespace {

namespace fs = std::filesystem;
using Names = std::set<std::string>;

const fs::path kSources = GRIDSMITH_SOURCE_DIR "/src";

/// Calls `visit` with each line of each C++ file, and that file's path from src.
void for_each_source_line(const std::function<void(const fs::path& file, const std::string& line)>& visit) {
  int files = 0;
  for (const auto& entry : fs::recursive_directory_iterator(kSources)) {
    if (entry.path().extension() != ".cpp" && entry.path().extension() != ".hpp") continue;
    const fs::path file = entry.path().lexically_relative(kSources);
    std::istringstream lines(read_file(entry.path()));
    for (std::string line; std::getline(lines, line);) visit(file, line);
    ++files;
  }
  EXPECT_GT(files, 100);
}

/// The header that a line includes between these two marks; empty if it includes none.
std::string included(const std::string& line, char open, char close) {
  const std::string directive = std::string("#include ") + open;
  if (!line.starts_with(directive)) return "";
  return line.substr(directive.size(), line.find(close, directive.size()) - directive.size());
}

bool is_puzzle(const std::string& name) {
  return std::ranges::any_of(all_puzzles(), [&](const PuzzleCalls* calls) { return calls->puzzle.name == name; });
}

bool is_within(const fs::path& file, const Names& folders) {
  const fs::path parent = file.parent_path();
  return std::any_of(parent.begin(), parent.end(), [&](const fs::path& folder) { return folders.contains(folder); });
}

/// A header's top folder, where a public header counts as its puzzle's or as the core's.
std::string layer_of(const fs::path& header) {
  if (*header.begin() != "gridsmith") return *header.begin();
  const std::string stem = header.stem();
  const std::string puzzle = stem.substr(0, stem.find('_'));
  return is_puzzle(puzzle) ? puzzle : "core";
}

bool is_shipped(const fs::path& file) { return is_within(file, {"contest", "programs"}); }
bool is_solver(const fs::path& file) { return is_within(file, {"solver", "fewest", "system", "gridsmith"}); }

bool may_include(const fs::path& file, const fs::path& header) {
  const std::string own = *file.begin();
  const std::string other = layer_of(header);
  if (is_shipped(file)) return is_shipped(header);
  if (other == "platform" && own != other)
    return Names{"core", "matching", "io", "request", "jobs", "kit", "cli"}.contains(own) &&
           header.parent_path() == "platform";
  if (is_puzzle(other)) {
    if (own != other) return file == "jobs/puzzles.cpp";
    // A replay that called a solver's code could share its faults.
    if (is_within(file, {"checker"}) && is_solver(header)) return *header.begin() == "gridsmith";
    return !is_solver(file) || is_solver(header);
  }
  if (is_puzzle(own)) {
    if (Names{"core", "gf2", "modular", "matching"}.contains(other)) return true;
    return !is_solver(file) && Names{"io", "contest", "puzzle", "request"}.contains(other);
  }
  const std::map<std::string, Names> below = {
      {"platform", {}},
      {"core", {}},
      {"gf2", {"core"}},
      {"modular", {"core", "gf2"}},
      {"matching", {"core"}},
      {"io", {"core", "contest"}},
      {"puzzle", {"core", "io", "contest"}},
      {"view", {"core", "io", "puzzle"}},
      {"kit", {"core", "io", "contest", "puzzle"}},
      {"request", {"core", "io", "contest", "puzzle"}},
      {"jobs", {"core", "io", "contest", "puzzle", "request", "view"}},
      {"cli", {"core", "io", "contest", "puzzle", "request", "jobs", "kit", "view"}},
  };
  return own == other || below.at(own).contains(other);
}

/// The standard library's headers have no extension. Its <csignal> still reaches the system.
bool is_system_header(const fs::path& header) {
  if (Names{"fmt", "rapidjson", "CLI", "minizip", "immintrin.h", "emmintrin.h", "wasm_simd128.h"}.contains(
          *header.begin()))
    return false;
  return header.has_extension() || header == "csignal";
}

bool spells_a_flag(const std::string& line) {
  static const std::regex flag(R"re(("|"[^"]* )--[a-z][a-z-]*[ ",.;])re");
  return line.find("--") != std::string::npos && std::regex_search(line, flag);
}

TEST(Layering, IncludesPointDownAndNeverBetweenPuzzles) {
  for_each_source_line([](const fs::path& file, const std::string& line) {
    const std::string header = included(line, '"', '"');
    EXPECT_TRUE(header.empty() || may_include(file, header)) << file << " includes " << header;
  });
}

TEST(Layering, OnlyTheLinuxPlatformCallsTheSystem) {
  for_each_source_line([](const fs::path& file, const std::string& line) {
    const std::string header = included(line, '<', '>');
    if (header.empty() || file.string().starts_with("platform/linux/")) return;
    EXPECT_FALSE(is_system_header(header)) << file << " includes " << header;
  });
}

TEST(Layering, TheTypedLayerSpellsNoFlag) {
  // The help of an option is for the command. The kit and the platform spell the flags of compilers, judges and the
  // sandbox.
  const Names may_spell = {"cli", "kit", "platform"};
  for_each_source_line([&](const fs::path& file, const std::string& line) {
    if (may_spell.contains(*file.begin()) || file.stem() == "options" || file.stem() == "common_options") return;
    EXPECT_FALSE(spells_a_flag(line)) << file << ": " << line;
  });
}

TEST(Layering, AFolderFitsOnAScreen) {
  constexpr int kMostFiles = 24;
  std::map<fs::path, int> files;
  for (const auto& entry : fs::recursive_directory_iterator(kSources))
    if (entry.is_regular_file()) ++files[entry.path().parent_path()];
  for (const auto& [folder, count] : files) EXPECT_LE(count, kMostFiles) << folder;
}

TEST(Layering, TheRulesRefuseWhatTheyShould) {
  EXPECT_FALSE(may_include("knight/check.cpp", "gridsmith/flip.hpp"));
  EXPECT_FALSE(may_include("core/grid.cpp", "gridsmith/flip_system.hpp"));
  EXPECT_FALSE(may_include("flip/solver/methods/chase.cpp", "io/output.hpp"));
  EXPECT_FALSE(may_include("flip/contest/replay.hpp", "core/bits.hpp"));
  EXPECT_FALSE(may_include("flip/checker/rule_replay.cpp", "flip/solver/diamond.hpp"));
  EXPECT_FALSE(may_include("flip/answer.cpp", "cli/command.hpp"));
  EXPECT_FALSE(may_include("flip/answer.cpp", "platform/signals.hpp"));
  EXPECT_FALSE(may_include("kit/test_set.cpp", "request/settings.hpp"));
  EXPECT_FALSE(may_include("io/source.cpp", "platform/linux/descriptor.hpp"));
  EXPECT_FALSE(may_include("view/svg.cpp", "even/puzzle.hpp"));
  EXPECT_FALSE(may_include("core/grid.cpp", "io/text.hpp"));
  EXPECT_TRUE(is_system_header("unistd.h") && is_system_header("sys/stat.h") && !is_system_header("vector"));
  EXPECT_TRUE(spells_a_flag(R"(has("--fewest"))") && spells_a_flag(R"("give --distance D")") &&
              !spells_a_flag("--left;"));
}

TEST(Layering, PublicHeadersNeedOnlyEachOther) {
  for (const auto& entry : fs::directory_iterator(GRIDSMITH_SOURCE_DIR "/include/gridsmith")) {
    std::istringstream lines(read_file(entry.path()));
    for (std::string line; std::getline(lines, line);) {
      const fs::path header = included(line, '"', '"');
      EXPECT_TRUE(header.empty() || header.parent_path() == "gridsmith") << entry.path();
    }
  }
}

}  // namespace
}  // namespace gridsmith::testing
