#include "gf2/coset/reduce/column_groups.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <map>

#include "core/memory.hpp"
#include "gf2/coset/reduce/vector_numbering.hpp"

namespace gridsmith::gf2::coset {
namespace {

/// How many columns of a group the word has clear, and how many set.
struct BitCounts {
  std::array<Weight, 2> with_bit{};
  std::size_t last_bit = 0;

  [[nodiscard]] Weight minority() const { return std::min(with_bit[0], with_bit[1]); }
  [[nodiscard]] Weight margin() const { return std::max(with_bit[0], with_bit[1]) - minority(); }
};

class ColumnCensus {
 public:
  ColumnCensus(const Basis& basis, const Context& context)
      : basis_(basis), context_(context), column_words_(words_for(basis.size())), distinct_(basis.size()) {}

  void count(std::span<const Word> word) {
    // Few vectors of great length have a column of every value many times over, so they need no hashing.
    constexpr std::size_t kMaxListedVectors = 16;
    const bool few_vectors = !basis_.empty() && basis_.size() <= kMaxListedVectors;
    const bool listed = few_vectors && word.size() >= std::size_t{1} << basis_.size();
    if (listed)
      for (Word column = 0; column < Word{1} << basis_.size(); ++column) group_of({&column, 1});

    BitVector columns(kWordBits * column_words_);
    for (std::size_t index = 0; index < word.size(); ++index) {
      check_limits(index, word.size());
      const Word reached = read_columns(index, columns);
      const Word bits = word[index];
      unreached_ += static_cast<Weight>(std::popcount(bits & ~reached));
      for_each_bit({&reached, 1}, [&](std::size_t bit) {
        const auto column = std::span(columns).subspan(bit * column_words_, column_words_);
        const std::size_t group = listed ? static_cast<std::size_t>(column[0]) : group_of(column);
        ++counts_[group].with_bit[bits >> bit & 1];
        counts_[group].last_bit = index * kWordBits + bit;
      });
    }
  }

  [[nodiscard]] ColumnGroups groups() const {
    ColumnGroups groups;
    groups.fixed_weight = unreached_;
    std::map<Weight, std::vector<std::size_t>, std::greater<>> by_weight;
    for (std::size_t group = 0; group < counts_.size(); ++group) {
      groups.fixed_weight += counts_[group].minority();
      if (counts_[group].margin() != 0) by_weight[counts_[group].margin()].push_back(group);
    }
    std::vector<std::size_t> order;
    for (const auto& [weight, members] : by_weight) {
      order.insert(order.end(), members.begin(), members.end());
      groups.weights.resize(order.size(), weight);
    }
    for (const std::size_t group : order) groups.origins.push_back(counts_[group].last_bit);

    groups.rows = BitMatrix(basis_.size(), order.size() + basis_.size());
    groups.word.resize(words_for(groups.rows.columns()));
    for (std::size_t index = 0; index < words_for(order.size()); ++index) {
      check_limits(index, words_for(order.size()));
      const std::span<const std::size_t> rest = std::span(order).subspan(index * kWordBits);
      write_columns(rest.first(std::min(rest.size(), kWordBits)), index, groups);
    }
    for (std::size_t vector = 0; vector < basis_.size(); ++vector) groups.rows.set(vector, order.size() + vector);
    return groups;
  }

 private:
  std::size_t group_of(std::span<const Word> column) {
    const std::size_t group = distinct_.number_of(column);
    if (group == counts_.size()) counts_.emplace_back();
    return group;
  }

  [[nodiscard]] std::size_t vectors_in_part(std::size_t part) const {
    return std::min(kWordBits, basis_.size() - part * kWordBits);
  }

  /// Writes the 64 columns at word `index` one after another, and returns which of them are not zero.
  Word read_columns(std::size_t index, std::span<Word> columns) const {
    Word reached = 0;
    for (std::size_t part = 0; part < column_words_; ++part) {
      std::array<Word, kWordBits> block{};
      Word any = 0;
      for (std::size_t row = 0; row < vectors_in_part(part); ++row) {
        block[row] = basis_[part * kWordBits + row][index];
        any |= block[row];
      }
      if (any != 0) transpose_block(block);
      for (std::size_t column = 0; column < kWordBits; ++column) columns[column * column_words_ + part] = block[column];
      reached |= any;
    }
    return reached;
  }

  /// Makes up to 64 groups the columns at word `index` of the result.
  void write_columns(std::span<const std::size_t> members, std::size_t index, ColumnGroups& groups) const {
    for (std::size_t part = 0; part < column_words_; ++part) {
      std::array<Word, kWordBits> block{};
      for (std::size_t column = 0; column < members.size(); ++column) block[column] = distinct_[members[column]][part];
      transpose_block(block);
      for (std::size_t row = 0; row < vectors_in_part(part); ++row)
        groups.rows.row(part * kWordBits + row)[index] = block[row];
    }
    for (std::size_t column = 0; column < members.size(); ++column) {
      const BitCounts& counts = counts_[members[column]];
      if (counts.with_bit[1] > counts.with_bit[0]) set_bit(groups.word, index * kWordBits + column);
    }
  }

  void check_limits(std::size_t index, std::size_t words) const {
    constexpr std::size_t kBlocksBetweenChecks = 4096;  // A few milliseconds.
    if ((index + 1) * column_words_ % kBlocksBetweenChecks >= column_words_) return;
    context_.checkpoint("grouping equal columns", static_cast<double>(index) / static_cast<double>(words));
    // The whole search keeps this much for each group, besides the copies of its column: two counts, up to four hash
    // buckets, a weight and a slot in each method.
    constexpr std::size_t kBytesPerGroup = 128;
    const std::size_t bytes = kBytesPerGroup + kCopiesOfBasis * column_words_ * sizeof(Word);
    require_memory(static_cast<double>(counts_.size()) * static_cast<double>(bytes), "the search for the fewest");
  }

  const Basis& basis_;
  const Context& context_;
  std::size_t column_words_;
  VectorNumbering distinct_;
  std::vector<BitCounts> counts_;
  Weight unreached_ = 0;
};

}  // namespace

ColumnGroups group_columns(std::span<const Word> word, const Basis& basis, const Context& context) {
  ColumnCensus census(basis, context);
  census.count(word);
  return census.groups();
}

}  // namespace gridsmith::gf2::coset
