#include "core/random.hpp"

#include <vector>

#include "core/bits.hpp"

namespace gridsmith {

BitGrid Random::bits(Size size) {
  std::vector<Word> words(size.rows * words_for(size.columns));
  for (Word& value : words) value = word();
  return BitGrid::from_words(size, std::move(words));
}

BitGrid Random::bits(Size size, std::uint64_t favourable, std::uint64_t out_of) {
  BitGrid grid(size);
  for (std::size_t row = 0; row < size.rows; ++row)
    for (std::size_t column = 0; column < size.columns; ++column) grid.set({row, column}, chance(favourable, out_of));
  return grid;
}

}  // namespace gridsmith
