#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/value_grid.hpp"
#include "io/board_reader.hpp"

namespace gridsmith::io {

/// What the character of a hole is read as. No light has this state.
inline constexpr std::uint8_t kHole = 255;

/// How lights are written.
struct LightStyle {
  /// From 2 to 255. By default, as many as there are symbols, or else 2.
  std::optional<unsigned> states = {};
  /// The characters for states 0, 1, ..., in place of numbers.
  std::optional<std::string> symbols = {};
  /// One character. By default "_", unless that is a symbol.
  std::optional<std::string> hole = {};

  /// Throws ArgumentError if the members are malformed or disagree.
  [[nodiscard]] unsigned state_count() const;
  /// One string for each of the symbols; none for numbers.
  [[nodiscard]] std::vector<std::string> symbol_list() const;
};

struct Lights {
  /// A hole holds 0.
  ValueGrid cells;
  /// Empty if there are none.
  BitGrid holes = {};
  /// D, if the board has a contest header.
  std::optional<std::uint64_t> distance = {};
  /// Where the board starts, from 1.
  std::uint64_t line = 1;
};

class LightsParser;

/// Reads boards of lights from text, holding only the current one. Every fault of the text throws InputError.
class LightsReader {
 public:
  /// Throws ArgumentError for a bad style.
  LightsReader(Source& source, const Layout& layout, const LightStyle& style, std::size_t most_side, Listener listener,
               Isa isa = best_isa());
  ~LightsReader();

  /// The next board, or nothing after the last. The first call never returns nothing.
  [[nodiscard]] std::optional<Lights> next();
  /// After `next`: takes following boards that are written just as that one was, but for their states, and appends a
  /// byte for each of their cells. It is far quicker than `next`, and may always stop early.
  void append_repeats(std::vector<std::uint8_t>& cells);

 private:
  std::unique_ptr<LightsParser> parser_;
};

/// Reads one bare grid of states and holes, such as a target. It may be in numbers even if the style has symbols.
/// `size` is as in Layout.
[[nodiscard]] Lights read_state_grid(Source& source, const LightStyle& style, std::optional<Size> size,
                                     std::size_t most_side, Listener listener);

}  // namespace gridsmith::io
