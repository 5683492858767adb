#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "kit/language/source_code.hpp"

namespace gridsmith::kit {

/// A program's files, written to the folder in which it is built.
class SourceCopy {
 public:
  /// The folder must be empty. Throws std::system_error.
  SourceCopy(SourceCode code, const Language& language, const std::filesystem::path& folder);

  /// Those that name the files, such as {source}.
  [[nodiscard]] const Placeholders& placeholders() const { return placeholders_; }
  /// The command with each word that holds {others} or {header_folders} repeated for every one of those.
  [[nodiscard]] Words expand_lists(const Words& command, bool with_spares) const;
  [[nodiscard]] bool has_spares() const;

  /// The messages, with each file called what its author calls it.
  [[nodiscard]] std::string restore_names(std::string_view messages) const;
  /// Such as "mine.cpp:12: cells[row] = 0;". `name` is that of the copy, within the folder.
  [[nodiscard]] std::string quote_line(const std::string& name, std::size_t line) const;

 private:
  SourceCode code_;
  std::filesystem::path folder_;
  /// Of the main file, within the folder.
  std::filesystem::path copy_name_;
  Placeholders placeholders_;
};

}  // namespace gridsmith::kit
