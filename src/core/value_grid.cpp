#include "core/value_grid.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <functional>
#include <numeric>

#include "core/memory.hpp"

namespace gridsmith {
namespace {

constexpr std::size_t kByteBits = 8;
constexpr Word kLowBitOfEachByte = 0x0101010101010101;

/// Each byte's bits as eight bytes.
constexpr std::array<Word, 256> kSpreadBits = [] {
  std::array<Word, 256> table{};
  for (std::size_t byte = 0; byte < table.size(); ++byte)
    for (std::size_t bit = 0; bit < kByteBits; ++bit) table[byte] |= Word{byte >> bit & 1} << (kByteBits * bit);
  return table;
}();

BitGrid packed(Size size, std::span<const std::uint8_t> values) {
  constexpr Word kGatherLowBits = 0x0102040810204080;
  BitGrid bits(size);
  for (std::size_t row = 0; row < size.rows; ++row) {
    const std::uint8_t* const cells = values.data() + row * size.columns;
    auto* const out = reinterpret_cast<std::uint8_t*>(bits.row(row).data());
    std::size_t column = 0;
    for (Word eight = 0; column + kByteBits <= size.columns; column += kByteBits) {
      std::memcpy(&eight, cells + column, sizeof eight);
      out[column / kByteBits] = static_cast<std::uint8_t>((eight & kLowBitOfEachByte) * kGatherLowBits >> 56);
    }
    for (; column < size.columns; ++column) out[column / kByteBits] |= (cells[column] & 1) << column % kByteBits;
  }
  return bits;
}

std::uint8_t steps_between(std::uint8_t value, std::uint8_t goal, std::uint8_t states) {
  return static_cast<std::uint8_t>(goal - value + (goal < value ? states : 0));
}

double cells_of(Size size) { return static_cast<double>(size.rows) * static_cast<double>(size.columns); }

}  // namespace

ValueGrid::ValueGrid(Size size, unsigned states, unsigned fill) : size_(size), is_packed_(states == 2) {
  require_memory(cells_of(size) / (is_packed_ ? kByteBits : 1), "this board");
  if (is_packed_) {
    bits_ = BitGrid(size, fill != 0);
  } else {
    bytes_.assign(size.area(), static_cast<std::uint8_t>(fill));
  }
}

ValueGrid ValueGrid::from_values(Size size, unsigned states, std::span<const std::uint8_t> values) {
  if (states == 2) return packed(size, values);
  return from_values(size, states, Bytes(values.begin(), values.end()));
}

ValueGrid ValueGrid::from_values(Size size, unsigned states, Bytes&& values) {
  if (states == 2) return packed(size, values);
  ValueGrid grid;
  grid.size_ = size;
  grid.is_packed_ = false;
  grid.bytes_ = std::move(values);
  return grid;
}

void ValueGrid::clear(const BitGrid& cells) {
  for_each_cell(cells, [&](Cell cell) { set(cell, 0); });
}

std::size_t ValueGrid::count_nonzero() const {
  return is_packed_ ? bits_.count() : bytes_.size() - static_cast<std::size_t>(std::ranges::count(bytes_, 0));
}

std::uint64_t ValueGrid::total() const {
  return is_packed_ ? bits_.count() : std::accumulate(bytes_.begin(), bytes_.end(), std::uint64_t{0});
}

void ValueGrid::subtract_from(unsigned goal, unsigned states) {
  if (is_packed_ && goal != 0) bits_.invert();
  for (std::uint8_t& value : bytes_)
    value = steps_between(value, static_cast<std::uint8_t>(goal), static_cast<std::uint8_t>(states));
}

void ValueGrid::subtract_from(std::span<const std::uint8_t> goals, unsigned states) {
  if (!is_packed_) {
    std::ranges::transform(bytes_, goals, bytes_.begin(), [states](std::uint8_t value, std::uint8_t goal) {
      return steps_between(value, goal, static_cast<std::uint8_t>(states));
    });
    return;
  }
  const BitGrid lit = packed(size_, goals);
  for (std::size_t row = 0; row < size_.rows; ++row)
    std::ranges::transform(bits_.row(row), lit.row(row), bits_.row(row).begin(), std::bit_xor());
}

ValueGrid::Bytes ValueGrid::values() const& {
  require_memory(cells_of(size_), "this board");
  if (!is_packed_) return bytes_;
  Bytes bytes(size_.area());
  unpack(bits_, bytes);
  return bytes;
}

ValueGrid::Bytes ValueGrid::values() && { return is_packed_ ? values() : std::move(bytes_); }

void unpack(const BitGrid& bits, std::span<std::uint8_t> bytes) {
  const std::size_t columns = bits.columns();
  for (std::size_t row = 0; row < bits.rows(); ++row) {
    const auto* const in = reinterpret_cast<const std::uint8_t*>(bits.row(row).data());
    std::uint8_t* const cells = bytes.data() + row * columns;
    std::size_t column = 0;
    for (; column + kByteBits <= columns; column += kByteBits)
      std::memcpy(cells + column, &kSpreadBits[in[column / kByteBits]], kByteBits);
    for (; column < columns; ++column) cells[column] = in[column / kByteBits] >> column % kByteBits & 1;
  }
}

}  // namespace gridsmith
