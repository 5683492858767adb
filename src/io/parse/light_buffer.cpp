#include "io/parse/light_buffer.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "core/memory.hpp"

namespace gridsmith::io {

std::size_t LightBuffer::append_binary(std::string_view text) {
  constexpr Word kEachByte = 0x0101010101010101;
  constexpr Word kGatherLowBits = 0x0102040810204080;
  std::size_t taken = 0;
  for (Word bytes = 0; text.size() - taken >= sizeof bytes; taken += sizeof bytes) {
    std::memcpy(&bytes, text.data() + taken, sizeof bytes);
    if ((bytes & ~kEachByte) != kEachByte * '0') break;
    bits_.append((bytes & kEachByte) * kGatherLowBits >> 56, sizeof bytes);
  }
  return taken;
}

ValueGrid LightBuffer::take_cells(Size size) {
  if (!in_bits()) return ValueGrid::from_values(size, states_, std::exchange(bytes_, {}));
  bits_.close();
  BitGrid grid = cut_into_rows(bits_.full_words(), size);
  // A small buffer serves the next board; a large one is memory that the solver needs.
  constexpr std::size_t kMostWordsKept = 1 << 10;
  if (bits_.full_words().size() > kMostWordsKept) bits_ = {};
  bits_.drop_full_words();
  return grid;
}

BitGrid LightBuffer::take_holes(Size size) {
  if (holes_.size() == 0) return {};
  pad_holes(std::uint64_t{size.rows} * size.columns);
  holes_.close();
  return cut_into_rows(std::exchange(holes_, {}).full_words(), size);
}

void LightBuffer::append_hole() {
  pad_holes(in_bits() ? bits_.size() : bytes_.size());
  holes_.append(1, 1);
  append(0);
}

void LightBuffer::pad_holes(std::uint64_t cells) {
  while (holes_.size() < cells)
    holes_.append(0, static_cast<std::size_t>(std::min<std::uint64_t>(kWordBits, cells - holes_.size())));
}

void LightBuffer::grow(std::uint64_t cells) {
  constexpr std::uint64_t kFewest = 64;
  constexpr std::uint64_t kAlwaysFits = 1 << 24;
  const std::uint64_t wanted = std::max(kFewest, 2 * cells);
  if (wanted > bytes_.max_size()) throw LimitError("this board has too many cells to hold a byte for each");
  // The old cells and their copy, for a moment.
  if (wanted > kAlwaysFits) require_memory(static_cast<double>(wanted), "this board");
  bytes_.reserve(static_cast<std::size_t>(wanted));
}

}  // namespace gridsmith::io
