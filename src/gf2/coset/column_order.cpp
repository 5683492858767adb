#include "gf2/coset/column_order.hpp"

#include <algorithm>
#include <bit>
#include <span>
#include <tuple>

#include "gf2/coset/code.hpp"

namespace gridsmith::gf2::coset {
namespace {

std::size_t count_outside(std::span<const Word> bits, std::span<const Word> excluded) {
  std::size_t count = 0;
  for (std::size_t index = 0; index < bits.size(); ++index)
    if (const Word outside = bits[index] & ~excluded[index]) count += static_cast<std::size_t>(std::popcount(outside));
  return count;
}

void include(std::span<Word> target, std::span<const Word> source) {
  std::ranges::transform(target, source, target.begin(), std::bit_or{});
}

}  // namespace

std::vector<std::size_t> narrow_order(const BitMatrix& words, Random& random) {
  const BitMatrix words_at = words.transposed();
  BitMatrix neighbours(words.rows(), words.rows());
  std::vector<std::size_t> columns_left(words.rows());
  for (std::size_t word = 0; word < words.rows(); ++word)
    for_each_bit(words.row(word), [&](std::size_t column) {
      include(neighbours.row(word), words_at.row(column));
      ++columns_left[word];
    });

  std::vector<std::size_t> unfinished = index_range(0, words.rows());
  random.shuffle(std::span(unfinished));
  BitVector begun(words_for(words.rows()));
  BitVector placed(words_for(words.columns()));
  std::vector<std::size_t> order;
  while (!unfinished.empty()) {
    // Finish next the word that begins the fewest others.
    const std::size_t next = std::ranges::min(unfinished, {}, [&](std::size_t word) {
      return std::tuple(!get_bit(begun, word), count_outside(neighbours.row(word), begun), columns_left[word]);
    });
    include(begun, neighbours.row(next));
    for_each_bit(words.row(next), [&](std::size_t column) {
      if (get_bit(placed, column)) return;
      set_bit(placed, column);
      order.push_back(column);
      for_each_bit(words_at.row(column), [&](std::size_t word) { --columns_left[word]; });
    });
    std::erase_if(unfinished, [&](std::size_t word) { return columns_left[word] == 0; });
  }
  return order;
}

}  // namespace gridsmith::gf2::coset
