#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "flip/options.hpp"
#include "io/json/document.hpp"
#include "request/settings.hpp"

/// The formats in which each game brings its own rule. Their readers give each game as the members of a problem file,
/// and throw InputError, also for several games unless `many`.
namespace gridsmith::flip {

/// Reads game IDs of Simon Tatham's Flip, bare or at the end of a web address, or a game that it saved, after the moves
/// made so far.
[[nodiscard]] std::vector<Settings> read_tatham_games(const io::InputFile& file, bool many);

/// Reads lines such as "[.##.] (3) (1,3) {3,5,4,7}", from Advent of Code 2025, day 10. The target is the diagram, or
/// the braces for `counters`.
[[nodiscard]] std::vector<Settings> read_machine_lines(const io::InputFile& file, bool counters, bool many);

/// What those readers share: a text, and a place in it.
class GameText {
 public:
  explicit GameText(const io::InputFile& file) : document_(io::Document::read(file)) {}

  /// Calls `read_game` at the start of each game, of which there must be one at least.
  template <typename Read>
  std::vector<Settings> read_each(const std::string& noun, bool many, Read read_game) {
    std::vector<Settings> games;
    while (has_more() || games.empty()) {
      if (!games.empty() && !many)
        document_.fail(offset_,
                       "more follows the " + noun + io::advice("; for several, give " + io::option(kManyOption.name)));
      games.push_back(read_game());
    }
    return games;
  }

 protected:
  /// Moves past blanks, and says whether anything is left.
  bool has_more() {
    offset_ = io::skip_blanks(text_, offset_);
    return offset_ < text_.size();
  }

  const io::Document document_;
  const std::string_view text_ = document_.text;
  std::size_t offset_ = 0;
};

}  // namespace gridsmith::flip
