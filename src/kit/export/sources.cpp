#include "kit/export/sources.hpp"

#include <fmt/format.h>

#include <set>

#include "kit/embedded.hpp"
#include "kit/words.hpp"

namespace gridsmith::kit {
namespace {

/// Puts each of the project's headers in the place of its first #include, and the standard ones at the top.
class Folder {
 public:
  void include(const std::string& path) {
    constexpr std::string_view kOwnInclude = "#include \"";
    if (!included_.insert(path).second) return;
    for (const std::string_view line : split(embedded("src/" + path), '\n')) {
      if (line.starts_with(kOwnInclude)) {
        include(std::string(line.substr(kOwnInclude.size(), line.rfind('"') - kOwnInclude.size())));
      } else if (line.starts_with("#include <")) {
        standard_.insert(line);
      } else if (line != "#pragma once" && !(line.empty() && (body_ == "\n" || body_.ends_with("\n\n")))) {
        body_.append(line) += '\n';
      }
    }
  }

  [[nodiscard]] std::string finish(const std::string& title, const std::string& main) const {
    std::string text = "// " + title + ", written by gridsmith (MIT licence).\n";
    for (const std::string_view line : standard_) text.append(line) += '\n';
    return text + body_ + "\n" + main + "\n";
  }

 private:
  std::set<std::string> included_;
  std::set<std::string_view> standard_;
  std::string body_ = "\n";
};

std::string program_text(const Puzzle& puzzle, std::string_view file) {
  return std::string(embedded(fmt::format("src/{}/kit/programs/{}", puzzle.name, file)));
}

}  // namespace

std::string checker_source(const Puzzle& puzzle, Convention convention) {
  const std::string name(puzzle.name);
  const std::string call = convention == Convention::kattis ? "kattis_call" : "testlib_call";
  std::string dialect;
  if (convention == Convention::dmoj) dialect = ", gridsmith::contest::Dialect::dmoj";
  if (convention == Convention::luogu) dialect = ", gridsmith::contest::Dialect::luogu";
  Folder folder;
  folder.include(name + "/contest/checker.hpp");
  folder.include("kit/export/contest/" + call + ".hpp");
  return folder.finish("The checker for " + name,
                       "int main(int argc, char** argv) {\n  return gridsmith::contest::" + call +
                           "(argc, argv, gridsmith::contest::" + name + "::judge" + dialect + ");\n}");
}

std::string validator_source(const Puzzle& puzzle, Convention convention) {
  const std::string name(puzzle.name);
  Folder folder;
  folder.include(name + "/contest/input.hpp");
  folder.include("kit/export/contest/validator_call.hpp");
  return folder.finish("The input validator for " + name,
                       "int main() {\n  using namespace gridsmith::contest;\n  return validator_call(" + name +
                           "::read_input<StrictReader>, " + (convention == Convention::kattis ? "42, 43" : "0, 3") +
                           ");\n}");
}

std::string solution_source(const Puzzle& puzzle) { return program_text(puzzle, "solution.cpp"); }

std::string paced_solution_source(const Puzzle& puzzle, double seconds) {
  return fmt::format(
      R"(// Right, and slow on purpose: the judge derives the time limit from its slowest accepted program.
#include <ctime>

struct KeepBusy {{
  ~KeepBusy() {{
    while (std::clock() < {:.2f} * CLOCKS_PER_SEC) {{
    }}
  }}
}} at_exit;

{})",
      seconds, solution_source(puzzle));
}

std::string mistake_source(const Puzzle& puzzle, const Mistake& mistake) {
  std::string text = program_text(puzzle, mistake.file);
  if (!mistake.right_text.empty()) {
    const std::size_t place = text.find(mistake.right_text);
    if (place == std::string::npos || place != text.rfind(mistake.right_text))
      throw Error("the passage of " + std::string(mistake.name) + " must occur exactly once in its program");
    text.replace(place, mistake.right_text.size(), mistake.wrong_text);
  }
  return (mistake.too_slow ? "// Too slow on purpose. " : "// Wrong on purpose. ") + std::string(mistake.explanation) +
         "\n\n" + text;
}

}  // namespace gridsmith::kit
