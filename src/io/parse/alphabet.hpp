#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/lights_reader.hpp"

namespace gridsmith::io {

/// The ways to write a light: numbers (and TRUE and FALSE), the user's symbols, or "." and one other character.
class Alphabet {
 public:
  /// Throws ArgumentError if the style's members are malformed or disagree.
  explicit Alphabet(const LightStyle& style);

  /// Whether nothing in the style rules out "." for off.
  [[nodiscard]] bool may_use_dots() const { return in_numbers_ && states_ == 2 && !state_of('.'); }
  /// From now on "." is off, and `lit` is on. If that is empty, the first other character to be learned is.
  void use_dots(std::string_view lit);
  /// Returns whether the character has now become the lit one.
  bool learn(std::string_view character);

  [[nodiscard]] unsigned states() const { return states_; }
  [[nodiscard]] bool in_numbers() const { return in_numbers_; }
  [[nodiscard]] std::string_view hole() const { return hole_; }

  /// A state, or kHole.
  [[nodiscard]] std::optional<std::uint8_t> state_of(char32_t code) const {
    const int state = code < ascii_.size() ? ascii_[code] : wide_state(code);
    return state < 0 ? std::nullopt : std::optional(static_cast<std::uint8_t>(state));
  }
  /// For a field that is one cell.
  [[nodiscard]] std::optional<std::uint8_t> state_of_field(std::string_view field) const;
  /// For a field that is not one cell: whether it can only have been meant as a character for each.
  [[nodiscard]] bool is_packed(std::string_view field) const;

  /// 1 for a cell, the length of a packed row, and 0 for anything else.
  [[nodiscard]] std::size_t cells_in(std::string_view field) const;
  [[nodiscard]] std::string_view punctuation() const { return punctuation_; }
  [[nodiscard]] std::string describe() const;

 private:
  void define(std::string_view character, std::uint8_t state);
  [[nodiscard]] int wide_state(char32_t code) const;
  [[nodiscard]] bool awaits_lit() const { return !in_numbers_ && symbols_.size() < states_; }

  unsigned states_ = 2;
  bool in_numbers_ = true;
  /// By state, unless `in_numbers_`.
  std::vector<std::string> symbols_;
  std::string hole_;
  /// -1 for a character that is no cell.
  std::array<std::int16_t, 128> ascii_{};
  std::vector<std::pair<char32_t, std::uint8_t>> wide_;
  std::string punctuation_;
};

}  // namespace gridsmith::io
