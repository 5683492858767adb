#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "io/source.hpp"
#include "kit/words.hpp"

namespace gridsmith::kit {

/// How to build and run a source file. docs/reference/languages.md describes each member and the {placeholders}.
struct Language {
  std::string name;
  Words extensions = {};
  std::string source = "main{extension}";
  Words home = {};
  Words compile = {};
  Words retry = {};
  std::string retry_on = {};
  Words parts = {};
  Words imports = {};
  bool needs_main = false;
  Words sanitize = {};
  Words run = {};
  Words environment = {};
  Words reads = {};
  double time_factor = 1;
  double compile_seconds = 30;
  std::uint64_t extra_memory = 0;
  std::string out_of_memory = {};
  std::string example = {};
  std::string cache = {};

  /// The one of `extensions` that ends the name, exactly or else in any letter case; empty if none does.
  [[nodiscard]] std::string extension_of(std::string_view file_name) const;
  /// Whether a file of this name can belong to a program, as a source or as one of `parts`.
  [[nodiscard]] bool can_use(std::string_view file_name) const;
  /// Whether the compiler is given the other sources, and does not look for them itself.
  [[nodiscard]] bool links() const;
};

class LanguageTable {
 public:
  /// The languages of languages.json.
  LanguageTable();

  /// Adds, changes or removes languages as a JSON file says. Throws InputError.
  void extend(const io::InputFile& file);

  /// Null if no language has the file's extension.
  [[nodiscard]] const Language* language_of(std::string_view file_name) const;
  /// Whether some language can use it.
  [[nodiscard]] bool is_source_or_part(std::string_view file_name) const;
  /// Null unless some language runs its programs with this tool.
  [[nodiscard]] const Language* language_run_by(std::string_view tool) const;
  /// Such as ".c .cpp .py".
  [[nodiscard]] std::string describe_extensions() const;

 private:
  /// The latest to be added or changed comes first, and so wins an extension.
  std::vector<Language> languages_;
};

/// Each placeholder, without its braces, and what it stands for.
using Placeholders = std::map<std::string, std::string, std::less<>>;

/// Other text in braces stays as it is.
[[nodiscard]] std::string expand(std::string_view text, const Placeholders& values);
[[nodiscard]] Words expand(Words words, const Placeholders& values);

}  // namespace gridsmith::kit
