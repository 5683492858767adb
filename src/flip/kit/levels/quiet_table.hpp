#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "flip/kit/levels/board_maker.hpp"

namespace gridsmith::flip {

/// Every set of presses that leaves a solved board solved. Added to one solution of a board, they give all the others.
class QuietTable {
 public:
  /// For each quiet set, the presses of one solution with that set added.
  using Lengths = std::vector<std::int32_t>;

  /// Nothing if there are too many to list.
  [[nodiscard]] static std::optional<QuietTable> of(const BoardMaker& maker);

  /// The first set is the empty one.
  [[nodiscard]] std::size_t size() const { return empty_lengths_.size(); }
  [[nodiscard]] unsigned states() const { return states_; }
  /// How often each set presses this button.
  [[nodiscard]] std::span<const std::uint8_t> column(std::size_t button) const {
    return std::span(columns_).subspan(button * size(), size());
  }

  [[nodiscard]] const Lengths& empty_lengths() const { return empty_lengths_; }
  [[nodiscard]] Lengths lengths_of(const ValueGrid& presses) const;
  /// Updates the lengths of a solution whose presses of one button go from `before` to `after`.
  void change(std::size_t button, unsigned before, unsigned after, Lengths& lengths) const;

 private:
  QuietTable(const std::vector<Values>& sets, unsigned states);

  unsigned states_;
  Values columns_;
  Lengths empty_lengths_;
};

}  // namespace gridsmith::flip
