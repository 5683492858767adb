#include "gf2/coset/check_packing.hpp"

#include <algorithm>
#include <limits>
#include <span>

#include "gf2/coset/sparse_basis.hpp"

namespace gridsmith::gf2::coset {
namespace {

constexpr Cost kUnbounded = std::numeric_limits<Cost>::max();

/// Each check that `word` fails claims an equal share of the cost of its columns, as much as is left.
Cost claim_shares(const BitMatrix& checks, std::span<const Word> word, std::vector<Cost> unclaimed,
                  std::span<const Word> is_hub) {
  Cost bound = 0;
  for (std::size_t check = 0; check < checks.rows(); ++check) {
    if (!dot(checks.row(check), word)) continue;
    std::vector<std::size_t> columns = bits_of(checks.row(check));
    std::erase_if(columns, [&](std::size_t column) { return get_bit(is_hub, column); });
    if (columns.empty()) return kUnbounded;
    const Cost share = unclaimed[std::ranges::min(columns, {}, [&](std::size_t column) { return unclaimed[column]; })];
    for (const std::size_t column : columns) unclaimed[column] -= share;
    bound += share;
  }
  return bound;
}

}  // namespace

// One hub could mend many checks at once, so each way to set the hubs is bounded by itself.
Cost packing_bound(const Coset& coset, const BitMatrix& checks) {
  const std::vector<std::size_t> hubs = hub_columns(checks);
  BitVector is_hub(coset.word.size());
  for (const std::size_t hub : hubs) set_bit(is_hub, hub);

  Cost bound = kUnbounded;
  for (Word ones = 0; ones >> hubs.size() == 0; ++ones) {
    BitVector rest = coset.word;
    Cost hub_cost = 0;
    for_each_bit({&ones, 1}, [&](std::size_t hub) {
      flip_bit(rest, hubs[hub]);
      hub_cost += coset.costs[hubs[hub]];
    });
    const Cost rest_cost = claim_shares(checks, rest, coset.costs, is_hub);
    if (rest_cost != kUnbounded) bound = std::min(bound, hub_cost + rest_cost);
  }
  return bound;
}

}  // namespace gridsmith::gf2::coset
