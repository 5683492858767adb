#pragma once

#include <cstdint>
#include <optional>

#include "contest/token_reader.hpp"
#include "flip/game.hpp"
#include "io/errors.hpp"
#include "io/source.hpp"

namespace gridsmith::flip {

/// An output or a jury's answer, which is opened at its first use and may hold the answers to many boards.
class Submitted {
 public:
  explicit Submitted(const io::InputFile& file, const Grid<std::uint64_t>* table = nullptr)
      : file_(file), table_(table) {}

  [[nodiscard]] const std::string& path() const { return file_.path; }
  /// Null unless the presses are in memory, in place of the file.
  [[nodiscard]] const Grid<std::uint64_t>* table() const { return table_; }

  /// Passes the source to `read`. As in testlib, an output that cannot be read is malformed.
  template <typename Read>
  auto with_source(Read read) {
    try {
      if (!source_) source_.emplace(file_);
      return read(*source_);
    } catch (const io::InputError& error) {
      contest::reject(contest::Status::malformed, error.what());
    }
  }

  [[nodiscard]] contest::TokenReader& tokens() {
    if (!tokens_) with_source([&](io::Source& source) { tokens_.emplace(source.stream()); });
    return *tokens_;
  }

  /// Reads how often each button is pressed, by rows.
  [[nodiscard]] Values read_grid(const System& system) {
    Values presses(system.buttons());
    for (std::uint8_t& count : presses)
      count = static_cast<std::uint8_t>(tokens().read_number("a number of presses", {0, system.states() - 1}));
    return presses;
  }

 private:
  const io::InputFile& file_;
  const Grid<std::uint64_t>* table_;
  std::optional<io::Source> source_;
  std::optional<contest::TokenReader> tokens_;
};

/// The files of a submission, at one board.
struct Turn {
  Submitted& output;
  /// Null if there is none.
  Submitted* jury = nullptr;
  /// Whether the files must end after this board.
  bool is_last = true;
  /// Among several boards, its number from 1. Otherwise 0.
  std::uint64_t board = 0;
};

}  // namespace gridsmith::flip
