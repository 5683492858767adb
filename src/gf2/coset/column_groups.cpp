#include "gf2/coset/column_groups.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "gf2/coset/vector_numbering.hpp"

namespace gridsmith::gf2::coset {
namespace {

constexpr std::size_t kBlocksBetweenCheckpoints = 4096;

/// How many columns of a group the word has clear, and how many set.
struct Tally {
  std::array<Cost, 2> with_bit{};

  [[nodiscard]] Cost minority() const { return std::min(with_bit[0], with_bit[1]); }
  [[nodiscard]] Cost margin() const { return std::max(with_bit[0], with_bit[1]) - minority(); }
};

/// Writes the 64 columns at word `index` one after another, and returns which of them are not zero.
Word read_columns(const Basis& basis, std::size_t index, std::span<Word> columns) {
  const std::size_t column_words = words_for(basis.size());
  Word reached = 0;
  for (std::size_t part = 0; part < column_words; ++part) {
    std::array<Word, kWordBits> block{};
    Word any = 0;
    for (std::size_t row = 0; row < std::min(kWordBits, basis.size() - part * kWordBits); ++row) {
      block[row] = basis[part * kWordBits + row][index];
      any |= block[row];
    }
    if (any != 0) transpose_block(block);
    for (std::size_t column = 0; column < kWordBits; ++column) columns[column * column_words + part] = block[column];
    reached |= any;
  }
  return reached;
}

ColumnGroups arrange(const VectorNumbering& columns, const std::vector<Tally>& tallies, std::size_t vectors) {
  ColumnGroups groups;
  std::vector<std::size_t> order;
  for (std::size_t group = 0; group < tallies.size(); ++group) {
    groups.fixed_cost += tallies[group].minority();
    if (tallies[group].margin() != 0) order.push_back(group);
  }
  std::ranges::stable_sort(order, std::greater{}, [&](std::size_t group) { return tallies[group].margin(); });

  BitMatrix by_column(order.size() + vectors, vectors);
  groups.word.resize(words_for(by_column.rows()));
  for (std::size_t column = 0; column < order.size(); ++column) {
    const Tally& tally = tallies[order[column]];
    groups.costs.push_back(tally.margin());
    if (tally.with_bit[1] > tally.with_bit[0]) set_bit(groups.word, column);
    xor_into(by_column.row(column), columns[order[column]]);
  }
  for (std::size_t vector = 0; vector < vectors; ++vector) by_column.set(order.size() + vector, vector);
  groups.rows = by_column.transposed();
  return groups;
}

}  // namespace

ColumnGroups group_columns(std::span<const Word> word, const Basis& basis, const Context& context) {
  const std::size_t column_words = words_for(basis.size());
  const std::size_t checkpoint_period = ceil_div(kBlocksBetweenCheckpoints, std::max<std::size_t>(column_words, 1));
  VectorNumbering distinct(basis.size());
  std::vector<Tally> tallies;
  BitVector columns(kWordBits * column_words);
  Cost unreached = 0;
  for (std::size_t index = 0; index < word.size(); ++index) {
    if ((index + 1) % checkpoint_period == 0)
      context.checkpoint("grouping equal columns", static_cast<double>(index) / static_cast<double>(word.size()));
    const Word reached = read_columns(basis, index, columns);
    unreached += static_cast<Cost>(std::popcount(word[index] & ~reached));
    for_each_bit({&reached, 1}, [&](std::size_t bit) {
      const std::size_t group = distinct.number_of(std::span(columns).subspan(bit * column_words, column_words));
      if (group == tallies.size()) tallies.emplace_back();
      ++tallies[group].with_bit[word[index] >> bit & 1];
    });
  }
  ColumnGroups groups = arrange(distinct, tallies, basis.size());
  groups.fixed_cost += unreached;
  return groups;
}

}  // namespace gridsmith::gf2::coset
