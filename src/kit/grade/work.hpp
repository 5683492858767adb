#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "kit/grade/submission.hpp"
#include "kit/language/language.hpp"
#include "kit/language/source_code.hpp"

namespace gridsmith::kit {

/// Equal for texts that differ only in white space.
using Fingerprint = std::size_t;
[[nodiscard]] Fingerprint fingerprint_of(std::string_view source);

/// A submission, unpacked into memory.
struct Work {
  /// The sources, and the files that they may need. No name leads out of the work.
  std::vector<SourceFile> files;
  /// Where each of them is in the class's folder or zip.
  std::vector<std::string> origins;
  /// Indices of the files to judge.
  std::vector<std::size_t> programs;
  /// Why something that may be a program cannot be judged. It is never empty if `programs` is.
  std::string obstacle;
};

/// Opens zips and notebooks. A file with a fingerprint in `starter` is no program. Throws LimitError, before the
/// unpacking that would pass the limit.
[[nodiscard]] Work open_work(const Submission& submission, const LanguageTable& languages,
                             const std::set<Fingerprint>& starter);

/// Of the sources in a folder or a zip. Throws InputError if there are none, and LimitError.
[[nodiscard]] std::set<Fingerprint> read_starter(const std::filesystem::path& place, const LanguageTable& languages);

/// A Jupyter notebook's code cells as one script beside it, and then each file that a %%writefile cell makes.
/// Throws InputError.
[[nodiscard]] std::vector<SourceFile> notebook_sources(const SourceFile& notebook);

}  // namespace gridsmith::kit
