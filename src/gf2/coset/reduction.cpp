#include "gf2/coset/reduction.hpp"

#include <algorithm>
#include <utility>

#include "gf2/coset/vector_numbering.hpp"

namespace gridsmith::gf2::coset {
namespace {

void checkpoint_if_long(const Context& context, std::size_t row, const BitMatrix& matrix) {
  constexpr std::size_t kBitsBetweenCheckpoints = std::size_t{1} << 22;
  if ((row + 1) % ceil_div(kBitsBetweenCheckpoints, matrix.columns()) == 0)
    context.checkpoint("splitting the null space", static_cast<double>(row) / static_cast<double>(matrix.rows()));
}

}  // namespace

Reduction::Reduction(ColumnGroups groups, const Context& context)
    : groups_(std::move(groups)),
      pivots_(echelonize_reduced(groups_.rows, groups_.costs.size(), context).pivots),
      fixed_cost_(groups_.fixed_cost) {
  for (std::size_t row = 0; row < pivots_.size(); ++row)
    if (get_bit(groups_.word, pivots_[row])) xor_into(groups_.word, groups_.rows.row(row));
  for (Component& component : components_of(useful_rows(context))) add_piece(std::move(component), context);

  for (std::size_t column = 0; column < groups_.costs.size(); ++column)
    if (get_bit(groups_.word, column)) fixed_cost_ += groups_.costs[column];
  for (const Coset& piece : pieces_) fixed_cost_ -= piece.cost_of(piece.word);
}

BitVector Reduction::head_of(std::size_t row) const {
  const std::size_t length = groups_.costs.size();
  const std::span<const Word> words = groups_.rows.row(row).first(words_for(length));
  BitVector head(words.begin(), words.end());
  head.back() &= low_bits(length - (head.size() - 1) * kWordBits);
  return head;
}

// A word of weight 2 lets a 1 move from its dearer column to its cheaper one, so the dearer can stay 0; so can the
// column of a word of weight 1. Columns are sorted dearest first, so that column is a pivot, and its row can go.
std::vector<std::size_t> Reduction::useful_rows(const Context& context) const {
  VectorNumbering distinct(groups_.costs.size());
  std::vector<std::size_t> rows;
  for (std::size_t row = pivots_.size(); row-- != 0;) {
    checkpoint_if_long(context, pivots_.size() - 1 - row, groups_.rows);
    BitVector rest = head_of(row);
    flip_bit(rest, pivots_[row]);
    if (count_bits(rest) > 1 && distinct.number_of(rest) == rows.size()) rows.push_back(row);
  }
  return rows;
}

// In systematic form, rows that are not linked by shared columns are exactly the parts of a direct sum.
std::vector<Reduction::Component> Reduction::components_of(std::span<const std::size_t> rows) const {
  std::vector<Component> components;
  for (const std::size_t row : rows) {
    Component joined{{row}, head_of(row)};
    const BitVector head = joined.columns;
    std::erase_if(components, [&](const Component& other) {
      if (std::ranges::equal(head, other.columns, [](Word ours, Word theirs) { return (ours & theirs) == 0; }))
        return false;
      joined.rows.insert(joined.rows.end(), other.rows.begin(), other.rows.end());
      or_into(joined.columns, other.columns);
      return true;
    });
    components.push_back(std::move(joined));
  }
  return components;
}

void Reduction::add_piece(Component component, const Context& context) {
  const std::vector<std::size_t> columns = bits_of(component.columns);
  Coset piece{{BitMatrix(component.rows.size(), columns.size()), {}}, BitVector(words_for(columns.size())), {}};
  for (std::size_t index = 0; index < component.rows.size(); ++index) {
    checkpoint_if_long(context, index, piece.code.rows);
    const std::size_t row = component.rows[index];
    gather_bits(piece.code.rows.row(index), groups_.rows.row(row), columns);
    const auto pivot = std::ranges::lower_bound(columns, pivots_[row]);
    piece.code.pivots.push_back(static_cast<std::size_t>(pivot - columns.begin()));
  }
  gather_bits(piece.word, groups_.word, columns);
  for (const std::size_t column : columns) piece.costs.push_back(groups_.costs[column]);
  pieces_.push_back(std::move(piece));
  rows_of_piece_.push_back(std::move(component.rows));
}

std::vector<std::size_t> Reduction::lift(std::span<const BitVector> piece_words) const {
  BitVector word = groups_.word;
  for (std::size_t piece = 0; piece < pieces_.size(); ++piece)
    for (std::size_t index = 0; index < rows_of_piece_[piece].size(); ++index)
      if (get_bit(piece_words[piece], pieces_[piece].code.pivots[index]))
        xor_into(word, groups_.rows.row(rows_of_piece_[piece][index]));
  std::vector<std::size_t> vectors;
  for (std::size_t vector = 0; vector < groups_.rows.rows(); ++vector)
    if (get_bit(word, groups_.costs.size() + vector)) vectors.push_back(vector);
  return vectors;
}

}  // namespace gridsmith::gf2::coset
