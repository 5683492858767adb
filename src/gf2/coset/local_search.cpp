#include "gf2/coset/local_search.hpp"

#include <algorithm>
#include <bit>

namespace gridsmith::gf2::coset {

LocalSearch::LocalSearch(const Coset& coset)
    : coset_(coset),
      planes_(cost_planes(coset.costs)),
      code_(coset.code),
      word_(coset.word),
      cost_(coset.cost_of(word_)),
      eligible_(word_.size()) {}

Work LocalSearch::advance(Standing& standing, const Kernels& kernels, Work quantum) {
  const Work step_work = work_of_pass(code_.rows) + static_cast<Work>(2 * code_.dimension() * planes_.size());
  Work work = 0;
  for (; work < quantum && !standing.proved(); work += step_work) {
    if (kicks_left_ != 0) {
      move_pivot(true);
      if (--kicks_left_ == 0) cost_ = coset_.cost_of(word_);
    } else {
      descend(standing, kernels);
    }
  }
  return work;
}

void LocalSearch::move_pivot(bool bit) {
  const std::size_t row = random_.below(code_.dimension());
  std::ranges::transform(code_.rows.row(row), word_, eligible_.begin(),
                         [&](Word ones, Word word) { return ones & (bit ? word : ~word); });
  const auto column = random_bit(eligible_, random_);
  if (!column) return;
  code_.exchange(row, *column);
  if (bit) xor_into(word_, code_.rows.row(row));
}

void LocalSearch::descend(Standing& standing, const Kernels& kernels) {
  const CheapestRow cheapest = kernels.cheapest_row(planes_, word_, code_.rows, 0);
  idle_steps_ = cheapest.cost < cost_ ? 0 : idle_steps_ + 1;
  if (cheapest.cost <= cost_) {
    xor_into(word_, code_.rows.row(cheapest.row));
    cost_ = cheapest.cost;
    standing.offer(word_, cost_);
  }
  move_pivot(false);
  if (idle_steps_ < code_.dimension()) return;

  // Kicks come in every size, from a nudge to a fresh start.
  idle_steps_ = 0;
  kicks_left_ = std::size_t{2} << random_.below(static_cast<std::uint64_t>(std::bit_width(code_.dimension())));
  if (random_.chance(1, 2)) word_ = standing.word();
}

}  // namespace gridsmith::gf2::coset
