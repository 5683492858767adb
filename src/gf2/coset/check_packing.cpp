#include "gf2/coset/check_packing.hpp"

#include <algorithm>

namespace gridsmith::gf2::coset {

Cost packing_bound(const Coset& coset, const BitMatrix& checks) {
  std::vector<Cost> unclaimed = coset.costs;
  Cost bound = 0;
  for (std::size_t check = 0; check < checks.rows(); ++check) {
    if (!dot(checks.row(check), coset.word)) continue;
    const std::vector<std::size_t> columns = bits_of(checks.row(check));
    const Cost share = unclaimed[std::ranges::min(columns, {}, [&](std::size_t column) { return unclaimed[column]; })];
    for (const std::size_t column : columns) unclaimed[column] -= share;
    bound += share;
  }
  return bound;
}

}  // namespace gridsmith::gf2::coset
