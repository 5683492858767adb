#include "gf2/coset/lightest_word.hpp"

#include <algorithm>
#include <cmath>
#include <deque>
#include <optional>

#include "gf2/coset/limits.hpp"
#include "gf2/coset/portfolio.hpp"
#include "gf2/coset/reduce/direct_sum.hpp"

namespace gridsmith::gf2::coset {
namespace {

// The summands take turns, so a hard one does not keep the budget from the others.
void search_summands(std::deque<Portfolio>& searches, const Context& context) {
  Workers workers(context, "searching for the fewest");
  const double budget = context.seconds_left();
  std::vector<Portfolio*> unproved;
  for (Portfolio& search : searches) unproved.push_back(&search);
  while (true) {
    std::erase_if(unproved, [](const Portfolio* search) { return search->incumbent().proved(); });
    if (unproved.empty()) return;
    double least_done = 1;
    for (Portfolio* search : unproved) {
      workers.meter().checkpoint();
      search->advance(workers);
      least_done = std::min(least_done, search->share_done());
    }
    workers.meter().reach(least_done);
    if (std::isfinite(budget)) workers.meter().reach(1 - context.seconds_left() / budget);
  }
}

}  // namespace

WeightBound minimise_weight(std::span<Word> word, const Basis& basis, const Context& context,
                            const Partitions& partitions) {
  const std::size_t given_weight = count_bits(word);
  if (basis.empty()) return {given_weight};

  Weight fixed_weight = 0;
  std::optional<DirectSum> direct_sum;
  std::deque<Portfolio> searches;
  Limit limit = limit_that_stops(context, [&] {
    ColumnGroups groups = group_columns(word, basis, context);
    fixed_weight = groups.fixed_weight;
    direct_sum.emplace(std::move(groups), context);
    for (const Coset& summand : direct_sum->summands()) searches.emplace_back(summand, partitions);
  });
  if (limit != Limit::none) return {static_cast<std::size_t>(fixed_weight), limit == Limit::memory};
  limit = limit_that_stops(context, [&] { search_summands(searches, context); });

  Weight weight = direct_sum->fixed_weight();
  Weight lower_bound = weight;
  std::vector<BitVector> summand_words;
  for (const Portfolio& search : searches) {
    weight += search.incumbent().weight();
    lower_bound += search.incumbent().lower_bound();
    summand_words.push_back(search.incumbent().word());
  }
  if (weight < given_weight)
    for (const std::size_t vector : direct_sum->lift(summand_words)) xor_into(word, basis[vector]);
  return {static_cast<std::size_t>(lower_bound), limit == Limit::memory};
}

}  // namespace gridsmith::gf2::coset
