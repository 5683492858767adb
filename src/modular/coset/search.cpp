#include "modular/coset/search.hpp"

#include <algorithm>
#include <limits>
#include <optional>

#include "modular/coset/binary_ties.hpp"
#include "modular/coset/information_sets.hpp"
#include "modular/coset/sweep.hpp"
#include "modular/coset/trellis.hpp"

namespace gridsmith::modular {
namespace {

void list_members(const Coset& coset, Incumbent& incumbent, Meter& meter) {
  for_each_member(coset, meter, [&](std::span<const std::uint8_t> member, Weight weight) {
    incumbent.meet(member, weight);
    if (weight == incumbent.weight && std::ranges::lexicographical_compare(member, incumbent.word))
      std::ranges::copy(member, incumbent.word.begin());
  });
  incumbent.met_below = incumbent.weight + 1;
}

/// Goes on until the incumbent is settled, or `other_work` would settle it sooner.
void search_information_sets(const Coset& coset, Incumbent& incumbent, double other_work, Meter& meter) {
  constexpr double kMostTrialWork = 1 << 28;  // A quarter of a second.
  constexpr double kMostExploring = 1 << 30;
  double trial_work = std::min(kMostTrialWork, other_work / 16);
  InformationSets sets(coset, incumbent, meter);
  while (!incumbent.settled()) {
    const double next = sets.work_of_next();
    trial_work -= 2 * next;
    if (trial_work < 0 && sets.work_to_settle() > other_work) return;
    sets.explore(std::min(next, kMostExploring));
    if (!incumbent.settled()) sets.advance();
  }
}

}  // namespace

void search(const Coset& coset, Incumbent& incumbent, Workers& workers, const gf2::coset::Partitions& partitions) {
  constexpr double kQuickSweep = 1 << 24;  // About ten milliseconds.
  if (coset.members <= kMostListedMembers) return list_members(coset, incumbent, workers.meter());
  const double sweep_work = work_of_sweep(coset);
  std::optional<BinaryTies> in_bits;
  if (BinaryTies::suits(coset, incumbent)) in_bits.emplace(coset, partitions, workers.context());
  double work = in_bits ? std::min(sweep_work, in_bits->work()) : sweep_work;
  if (work_of_trellis(coset) < work) return search_trellis(coset, incumbent, workers.meter());
  const bool is_in_reach = coset.members <= kMostSweptMembers || (in_bits && in_bits->work() <= kMostSweptMembers);
  if (!is_in_reach) work = std::numeric_limits<double>::infinity();
  if (work > kQuickSweep) search_information_sets(coset, incumbent, work, workers.meter());
  if (!incumbent.settled() && in_bits) in_bits->settle(incumbent, workers);
  if (!incumbent.settled()) sweep(coset, incumbent, workers);
}

}  // namespace gridsmith::modular
