#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "kit/language/language.hpp"
#include "kit/process/limits.hpp"

namespace gridsmith::kit {

struct SourceFile {
  /// Its path within the person's work, with / between folders and no "..".
  std::string name;
  std::string text;
};

inline constexpr std::size_t kMostSourceBytes = 4 * kMebibyte;

/// A header, a module, a class or another source that goes with a main file.
struct SourcePart : SourceFile {
  /// The compiler must be given it, since nothing includes it.
  bool is_linked = false;
  /// Nothing names it. It is linked only if the program lacks a definition without it.
  bool is_spare = false;
};

struct SourceCode {
  SourceFile main;
  std::vector<SourcePart> parts = {};
};

/// The indices of the files that can start a program, with those that another file imports last. If none can, all the
/// sources, so that a compiler says why.
[[nodiscard]] std::vector<std::size_t> find_programs(std::span<const SourceFile> files, const LanguageTable& languages);

/// `files[main]`, with those of `files` that it needs.
[[nodiscard]] SourceCode gather_source_code(std::span<const SourceFile> files, std::size_t main,
                                            const Language& language);
/// The same from the files round this one on disk. Throws InputError.
[[nodiscard]] SourceCode read_source_code(const std::filesystem::path& main, const Language& language);

}  // namespace gridsmith::kit
