#include "gf2/coset/coset.hpp"

#include <algorithm>
#include <numeric>

namespace gridsmith::gf2::coset {
namespace {

// In units of the costs' common divisor, the parity of the cost is linear: if every row is even, it never changes.
Cost step_between_costs(const Coset& coset) {
  Cost unit = 0;
  for (const Cost cost : coset.costs) unit = std::gcd(unit, cost);
  BitVector odd_columns(coset.word.size());
  for (std::size_t column = 0; column < coset.costs.size(); ++column)
    if (coset.costs[column] / unit % 2 != 0) set_bit(odd_columns, column);
  for (std::size_t row = 0; row < coset.code.dimension(); ++row)
    if (dot(coset.code.rows.row(row), odd_columns)) return unit;
  return 2 * unit;
}

}  // namespace

Cost Coset::cost_of(std::span<const Word> member) const {
  Cost total = 0;
  for_each_bit(member, [&](std::size_t column) { total += costs[column]; });
  return total;
}

Standing::Standing(const Coset& coset)
    : word_(coset.word), cost_(coset.cost_of(word_)), step_(step_between_costs(coset)) {
  raise_bound(0);
}

void Standing::offer(std::span<const Word> word, Cost cost) {
  if (cost >= cost_) return;
  word_.assign(word.begin(), word.end());
  cost_ = cost;
}

void Standing::raise_bound(Cost bound) {
  const Cost reachable = bound >= cost_ ? cost_ : cost_ - (cost_ - bound) / step_ * step_;
  lower_bound_ = std::max(lower_bound_, reachable);
}

}  // namespace gridsmith::gf2::coset
