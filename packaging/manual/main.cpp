#include <cstdio>
#include <filesystem>
#include <utility>

#include "io/output_file.hpp"
#include "manual.hpp"

int main(int argc, char** argv) {
  using namespace gridsmith::manual;
  if (argc != 2) {
    std::fputs("usage: write_manual ROOT\n", stderr);
    return 2;
  }
  for (const auto& [name, text] : {std::pair{"docs/reference/commands.md", markdown_reference()},
                                   {"docs/reference/problem.schema.json", problem_schema()},
                                   {"packaging/gridsmith.1", man_page()},
                                   {"packaging/completions/gridsmith.bash", bash_completion()},
                                   {"packaging/completions/_gridsmith", zsh_completion()},
                                   {"packaging/completions/gridsmith.fish", fish_completion()}}) {
    const std::filesystem::path path = std::filesystem::path(argv[1]) / name;
    std::filesystem::create_directories(path.parent_path());
    gridsmith::io::save_file(path, text);
  }
}
