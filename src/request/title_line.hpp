#pragma once

#include <optional>
#include <string>

#include "request/puzzle_calls.hpp"

/// A title line, which starts "# gridsmith solve", states what the board below it cannot.
namespace gridsmith {

inline constexpr std::size_t kMostTitleBytes = 1 << 20;

struct TitleLine {
  Settings settings;
  /// The name under which the board was saved; may be empty. Nothing opens it.
  std::string file_name;
};

/// Reads the title line of a file that has been peeked at, if it has one, and leaves that line empty. An option that
/// names a file gets the path of that file beside this one. Throws InputError.
[[nodiscard]] std::optional<TitleLine> take_title_line(const PuzzleCalls& calls, const Request& request,
                                                       io::InputFile& file);

/// Mentions of these options with their values, each after a space. As flags, they are words for a shell or a title.
[[nodiscard]] io::Message option_words(const PuzzleCalls& calls, const Settings& settings);

/// With its line break. Throws LimitError past kMostTitleBytes.
[[nodiscard]] std::string title_line(const PuzzleCalls& calls, const Settings& settings);

}  // namespace gridsmith
