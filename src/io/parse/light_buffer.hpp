#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "io/lights_reader.hpp"
#include "io/scan/bit_buffer.hpp"

namespace gridsmith::io {

/// The lights of one board as they arrive: a bit each at two states, and otherwise a byte.
class LightBuffer {
 public:
  explicit LightBuffer(unsigned states) : states_(states) {}

  void append(std::uint8_t state) {
    if (state == kHole) return append_hole();
    in_bits() ? bits_.append(state, 1) : append_byte(state);
  }

  /// While `in_bits`: appends the digits 0 and 1 that start `text`, eight at a time, and returns how many.
  [[nodiscard]] std::size_t append_binary(std::string_view text);

  [[nodiscard]] bool in_bits() const { return states_ == 2; }
  [[nodiscard]] BitBuffer& bits() { return bits_; }

  /// Together these leave the buffer empty.
  [[nodiscard]] ValueGrid take_cells(Size size);
  [[nodiscard]] BitGrid take_holes(Size size);

 private:
  void append_hole();
  void pad_holes(std::uint64_t cells);
  void append_byte(std::uint8_t state) {
    if (bytes_.size() == bytes_.capacity()) grow(bytes_.size());
    bytes_.push_back(state);
  }
  void grow(std::uint64_t cells);

  unsigned states_;
  BitBuffer bits_;
  /// A bit for each cell up to the last hole.
  BitBuffer holes_;
  std::vector<std::uint8_t> bytes_;
};

}  // namespace gridsmith::io
