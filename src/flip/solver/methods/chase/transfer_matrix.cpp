// Let g(n) be the C x C matrix that takes a row of lights to the presses that a chase makes n rows after its first.
// The transfer matrix is block Toeplitz in the g(n). Let T add to each cell of a row its two neighbours. But for the
// sides of the board, T would commute with chasing. What the left side adds is
//
//     T g(n) + g(n) T = S + S',   S = the sum over m of p(n - m) q(m)',
//
// where ' transposes, p is the chase of one light in the first column, and q that of the lights of a press just outside
// it. The right side adds the mirror image. Row c of this equation gives row c + 1 of g(n), and row 0 is p(n).
// Kailath, Kung and Morf call such a sum a displacement ("Displacement ranks of matrices and linear equations", 1979).
#include "flip/solver/methods/chase/transfer_matrix.hpp"

#include <algorithm>

#include "core/meter.hpp"
#include "flip/solver/methods/chase/row_chase.hpp"
#include "flip/solver/methods/method.hpp"
#include "gf2/bit_slices.hpp"
#include "gf2/elimination.hpp"

namespace gridsmith::flip {
namespace {

using gf2::BitMatrix;
using gf2::BitVector;

/// Narrow blocks share a product, side by side, since the dense kernels take a cache line of columns at once.
std::size_t blocks_per_product(Size size, std::size_t distance) {
  const std::size_t fitting = gf2::kLineWords * kWordBits / size.columns;
  return std::clamp<std::size_t>(fitting, 1, 2 * distance - 1);
}

/// Block b is g(n) for n = R + D - 1 - b.
class BlockFinder {
 public:
  BlockFinder(Size size, std::size_t distance, const Context& context)
      : geometry_{size, distance},
        columns_(size.columns),
        length_(size.rows + distance),
        blocks_(2 * distance - 1),
        meter_(context, "building the equations", 0),
        strip_(columns_, blocks_ * columns_) {}

  /// The blocks side by side.
  BitMatrix run() && {
    const BitVector first_light = chase_first_light();
    const BitMatrix outside_press = chase_outside_press().transposed();
    gf2::xor_bits(strip_.row(0), 0, first_light, 0, strip_.columns());
    const std::size_t batch = blocks_per_product(geometry_.size, geometry_.distance);
    for (std::size_t first = 0; first < blocks_; first += batch) {
      const std::size_t count = std::min(batch, blocks_ - first);
      const BitMatrix turned = gf2::multiply(outside_press, delayed(first_light, first, count), meter_.inner_context());
      const BitMatrix sums = turned.transposed();
      for (std::size_t index = 0; index < count; ++index) {
        const Displacement displacement = {sums, turned, index * columns_};
        if (columns_ <= kWordBits) {
          fill_narrow_block(first + index, displacement);
        } else {
          fill_block(first + index, displacement);
        }
      }
      meter_.reach(real(first + count) / real(blocks_));
    }
    return std::move(strip_);
  }

 private:
  /// A block's S starts at row `offset` of `sums`, and its transpose at that column of `turned`.
  struct Displacement {
    const BitMatrix& sums;
    const BitMatrix& turned;
    std::size_t offset;
  };

  /// The rows of p end to end, from the last to the first, and then a row of zeros for each block.
  BitVector chase_first_light() {
    BitVector rows(words_for(Size{length_ + blocks_, columns_}.area()));
    RowChase chase(columns_, geometry_.distance);
    BitVector light(words_for(columns_));
    for (std::size_t row = 0; row < length_; ++row) {
      light[0] = row == 0 ? 1 : 0;
      gf2::xor_bits(rows, (length_ - 1 - row) * columns_, chase.advance(light), 0, columns_);
    }
    meter_.advance(length_ * chase.work_per_row());
    return rows;
  }

  /// The rows of q.
  BitMatrix chase_outside_press() {
    BitMatrix rows(length_, columns_);
    const std::size_t distance = geometry_.distance;
    RowChase chase(columns_, distance);
    BitVector lights(words_for(columns_));
    for (std::size_t row = 0; row < length_; ++row) {
      if (row <= 2 * distance) {
        const std::size_t lit = std::min(columns_, geometry_.reach_at(geometry_.row_gap(row, distance)));
        for (std::size_t word = 0; word < lights.size(); ++word)
          lights[word] = low_bits(lit - std::min(lit, word * kWordBits));
      }
      std::ranges::copy(chase.advance(lights), rows.row(row).begin());
    }
    meter_.advance(length_ * chase.work_per_row());
    return rows;
  }

  /// Row m holds p(n - m) for each of `count` blocks.
  [[nodiscard]] BitMatrix delayed(const BitVector& first_light, std::size_t first_block, std::size_t count) const {
    BitMatrix rows(length_, count * columns_);
    for (std::size_t row = 0; row < length_; ++row)
      gf2::xor_bits(rows.row(row), 0, first_light, (first_block + row) * columns_, rows.columns());
    return rows;
  }

  void fill_block(std::size_t block, const Displacement& displacement) {
    const auto add_left_side = [&](BitVector& target, std::size_t row) {
      gf2::xor_into(target, displacement.sums.row(displacement.offset + row));
      gf2::xor_bits(target, 0, displacement.turned.row(row), displacement.offset, columns_);
    };
    BitVector previous(words_for(columns_));
    BitVector current(previous.size());
    BitVector mirrored(previous.size());
    gf2::xor_bits(current, 0, strip_.row(0), block * columns_, columns_);
    for (std::size_t row = 0; row + 1 < columns_; ++row) {
      gf2::xor_shifted_both_ways(previous, current, columns_, 1);
      add_left_side(previous, row);
      std::ranges::fill(mirrored, 0);
      add_left_side(mirrored, columns_ - 1 - row);
      std::ranges::reverse(mirrored);
      for (Word& word : mirrored) word = gf2::reversed(word);
      gf2::xor_bits(previous, 0, mirrored, mirrored.size() * kWordBits - columns_, columns_);
      std::swap(previous, current);
      gf2::xor_bits(strip_.row(row + 1), block * columns_, current, 0, columns_);
    }
    meter_.advance(8 * columns_ * current.size());
  }

  /// The same, where a row is one word.
  void fill_narrow_block(std::size_t block, const Displacement& displacement) {
    const auto left_side = [&](std::size_t row) {
      return displacement.sums.row(displacement.offset + row)[0] ^
             gf2::read_bits(displacement.turned.row(row), displacement.offset, columns_);
    };
    const std::size_t word = block * columns_ / kWordBits;
    const std::size_t shift = block * columns_ % kWordBits;
    Word previous = 0;
    Word current = gf2::read_bits(strip_.row(0), block * columns_, columns_);
    for (std::size_t row = 0; row + 1 < columns_; ++row) {
      const Word neighbours = (current << 1 ^ current >> 1) & low_bits(columns_);
      const Word right_side = gf2::reversed(left_side(columns_ - 1 - row)) >> (kWordBits - columns_);
      previous ^= neighbours ^ left_side(row) ^ right_side;
      std::swap(previous, current);
      strip_.row(row + 1)[word] |= current << shift;
      if (shift + columns_ > kWordBits) strip_.row(row + 1)[word + 1] |= current >> (kWordBits - shift);
    }
    meter_.advance(8 * columns_);
  }

  Geometry geometry_;
  std::size_t columns_;
  std::size_t length_;
  std::size_t blocks_;
  Meter meter_;
  BitMatrix strip_;
};

}  // namespace

BitMatrix transfer_matrix(Size size, std::size_t distance, const Context& context, std::size_t right_sides) {
  const BitMatrix strip = BlockFinder(size, distance, context).run();
  const std::size_t unknowns = distance * size.columns;
  BitMatrix matrix(unknowns, unknowns + right_sides);
  for (std::size_t row = 0; row < unknowns; ++row) {
    const std::size_t first_block = distance - 1 - row / size.columns;
    gf2::xor_bits(matrix.row(row), 0, strip.row(row % size.columns), first_block * size.columns, unknowns);
  }
  return matrix;
}

double transfer_scratch_bytes(Size size, std::size_t distance) {
  const std::size_t length = size.rows + distance;
  const std::size_t stacked = blocks_per_product(size, distance) * size.columns;
  const double strip = real(2 * distance - 1) * real(size.columns) * real(size.columns) / 8;
  const double first_light = real(length + 2 * distance) * real(size.columns) / 8;
  const double outside_press = BitMatrix::bytes_for(size.columns, length);
  const double product =
      BitMatrix::bytes_for(length + size.columns, stacked) + BitMatrix::bytes_for(stacked, size.columns);
  return strip + first_light + outside_press + product;
}

}  // namespace gridsmith::flip
