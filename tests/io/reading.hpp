#pragma once

#include <gmock/gmock.h>

#include <cstdint>
#include <ostream>
#include <string>
#include <vector>

#include "io/board_reader.hpp"
#include "io/lights_reader.hpp"

namespace gridsmith::testing {

/// What a reader made of a text named "board".
struct Reading {
  /// Such as "1 4 2/0 2 7", with "_" for a hole, and " & " between boards. Empty after an error.
  std::string board;
  std::string error;
  /// One a line.
  std::string notes;

  friend std::ostream& operator<<(std::ostream& stream, const Reading& reading) {
    return stream << "board: " << reading.board << "\nerror: " << reading.error << "\nnotes: " << reading.notes;
  }
};

inline constexpr io::Layout kUnstated{};
inline constexpr io::Layout kGrid{io::Format::grid};
inline constexpr io::Layout kContest{io::Format::contest};
/// A file whose name ends in ".csv".
inline constexpr io::Layout kSheet{.format = io::Format::grid, .by_extension = true};
inline constexpr io::Layout kMany{.many = true};

/// With the header of even, H and W.
Reading read_counts(const std::string& text, const io::Layout& layout = kGrid);
/// With the header of knight: N, T, R and C.
Reading read_periods(const std::string& text, const io::Layout& layout = kGrid);
Reading read_lights(const std::string& text, const io::Layout& layout = kGrid, const io::LightStyle& style = {});

/// As in Reading::board.
std::string describe_board(const Grid<std::uint64_t>& cells);

MATCHER_P(Is, board, "") { return arg.board == board; }
MATCHER_P(IsSilently, board, "") { return arg.board == board && arg.notes.empty(); }
MATCHER_P2(IsWithNote, board, words, "") { return arg.board == board && arg.notes.find(words) != std::string::npos; }
MATCHER_P2(FailsAt, line, words, "") {
  return arg.error.starts_with("board:" + std::to_string(line) + ":") && arg.error.find(words) != std::string::npos;
}

}  // namespace gridsmith::testing
