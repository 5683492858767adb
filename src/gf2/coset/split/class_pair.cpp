#include "gf2/coset/split/class_pair.hpp"

#include <algorithm>
#include <bit>

namespace gridsmith::gf2::coset {
namespace {

/// The rows of the whole code at the pivots of the two classes, which tell what a row is as a sum of each class's rows.
/// An identity matrix follows, to record the row operations.
BitMatrix rows_at_pivots(const Code& whole, std::array<const ListDecoder*, 2> classes) {
  std::vector<std::size_t> columns;
  for (const ListDecoder* decoder : classes)
    for (const std::size_t pivot : decoder->coset().code.pivots) columns.push_back(decoder->plan().columns[pivot]);
  BitMatrix rows(whole.dimension(), columns.size() + whole.dimension());
  for (std::size_t row = 0; row < rows.rows(); ++row) {
    gather_bits(rows.row(row), whole.rows.row(row), columns);
    rows.set(row, columns.size() + row);
  }
  return rows;
}

/// Adds a plane for each bit that the weight of some column has, and that plane's columns.
void add_planes(std::vector<ColumnPlane>& planes, std::vector<std::vector<std::size_t>>& members,
                std::size_t first_word, const Coset& coset, std::span<const std::size_t> columns) {
  Weight shifts = 0;
  for (const std::size_t column : columns) shifts |= coset.weights[column];
  for_each_bit({&shifts, 1}, [&](std::size_t shift) {
    std::vector<std::size_t>& in_plane = members.emplace_back();
    for (const std::size_t column : columns)
      if ((coset.weights[column] >> shift & 1) != 0) in_plane.push_back(column);
    planes.push_back({first_word, in_plane.size(), static_cast<unsigned>(shift)});
    first_word = planes.back().end_word();
  });
}

void gather_planes(std::span<Word> target, std::span<const Word> source,
                   const std::vector<std::vector<std::size_t>>& members) {
  for (const std::vector<std::size_t>& in_plane : members) {
    gather_bits(target, source, in_plane);
    target = target.subspan(words_for(in_plane.size()));
  }
}

}  // namespace

// In reduced form, each pivot of a class is a pivot again, or is a key column: one that the others determine. A word of
// each class picks the rows of its pivots, and the two agree if those rows add up to their own bits in the key columns.
ClassPair::ClassPair(const Coset& whole, std::array<const ListDecoder*, 2> classes, std::span<const std::size_t> screen,
                     std::span<const std::size_t> rest, const Context& context)
    : whole_(whole), dimensions_{classes[0]->coset().code.dimension(), classes[1]->coset().code.dimension()} {
  const std::size_t seen = dimensions_[0] + dimensions_[1];
  BitMatrix reduced = rows_at_pivots(whole.code, classes);
  const std::vector<std::size_t> pivots = echelonize_reduced(reduced, seen, context).pivots;
  std::vector<std::size_t> key_columns;
  std::ranges::set_difference(index_range(0, seen), pivots, std::back_inserter(key_columns));
  const std::vector<std::size_t> record = index_range(seen, reduced.columns());
  key_bits_ = key_columns.size();
  free_rows_ = reduced.rows() - pivots.size();

  std::array<BitMatrix, 2> whole_sums;
  for (const std::size_t side : {0, 1}) {
    BitMatrix keys(dimensions_[side], kWordBits);
    whole_sums[side] = BitMatrix(dimensions_[side] + free_rows_, record.size());
    for (std::size_t row = 0; row < dimensions_[side]; ++row) {
      const std::size_t column = side == 0 ? row : dimensions_[0] + row;
      const auto pivots_before = static_cast<std::size_t>(std::ranges::lower_bound(pivots, column) - pivots.begin());
      if (std::ranges::binary_search(pivots, column)) {
        gather_bits(keys.row(row), reduced.row(pivots_before), key_columns);
        gather_bits(whole_sums[side].row(row), reduced.row(pivots_before), record);
      } else {
        keys.set(row, column - pivots_before);
      }
    }
    for (std::size_t row = 0; row < free_rows_; ++row)
      gather_bits(whole_sums[side].row(dimensions_[side] + row), reduced.row(pivots.size() + row), record);
    keys_[side] = SumTable(keys);
    whole_sums_[side] = SumTable(whole_sums[side]);
  }
  tabulate_outside(whole_sums, screen, rest);
}

void ClassPair::tabulate_outside(const std::array<BitMatrix, 2>& whole_sums, std::span<const std::size_t> screen,
                                 std::span<const std::size_t> rest) {
  std::vector<std::vector<std::size_t>> members;
  add_planes(outside_.screen, members, 0, whole_, screen);
  add_planes(outside_.rest, members, outside_.screen_words(), whole_, rest);
  for (const std::size_t column : screen) outside_.screen_weight += whole_.weights[column];

  BitMatrix gathered(whole_.code.dimension(), outside_.words() * kWordBits);
  for (std::size_t row = 0; row < gathered.rows(); ++row)
    gather_planes(gathered.row(row), whole_.code.rows.row(row), members);
  for (const std::size_t side : {0, 1}) {
    BitMatrix rows(whole_sums[side].rows(), gathered.columns());
    for (std::size_t row = 0; row < rows.rows(); ++row)
      for_each_bit(whole_sums[side].row(row), [&](std::size_t part) { xor_into(rows.row(row), gathered.row(part)); });
    // A pair of words must hold the coset's own word once.
    BitVector offset(outside_.words());
    if (side == 0) gather_planes(offset, whole_.word, members);
    outside_.tables[side] = SumTable(rows, offset);
  }
}

std::vector<ListedWord> ClassPair::keyed(std::size_t side, Words words, Workers& workers) const {
  std::vector<ListedWord> copy(words.begin(), words.end());
  for (ListedWord& word : copy) word.key = static_cast<std::uint32_t>(keys_[side].word_of(word.sum));
  sort_words(copy, &ListedWord::key, key_bits_, workers);
  return copy;
}

BitVector ClassPair::word_of(const PairedWords& paired) const {
  BitVector sum(words_for(whole_.code.dimension()));
  for (std::size_t index = 0; index < sum.size(); ++index) sum[index] = sum_of(paired, index);
  BitVector word = whole_.word;
  for_each_bit(sum, [&](std::size_t row) { xor_into(word, whole_.code.rows.row(row)); });
  return word;
}

}  // namespace gridsmith::gf2::coset
