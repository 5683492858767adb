#include "gf2/coset/lightest_word.hpp"

#include <algorithm>
#include <cmath>
#include <deque>
#include <optional>

#include "gf2/coset/piece_search.hpp"
#include "gf2/coset/reduction.hpp"

namespace gridsmith::gf2::coset {
namespace {

// The pieces take turns, so a hard one does not keep the budget from the others.
void search_pieces(std::deque<PieceSearch>& searches, const Context& context) {
  Workers workers(context);
  const double seconds = context.seconds_left();
  std::vector<PieceSearch*> unproved;
  for (PieceSearch& search : searches) unproved.push_back(&search);
  while (true) {
    std::erase_if(unproved, [](const PieceSearch* search) { return search->standing().proved(); });
    if (unproved.empty()) return;
    double least_done = 1;
    for (PieceSearch* search : unproved) {
      if (context.out_of_time()) return;
      search->advance(workers);
      least_done = std::min(least_done, search->share_done());
    }
    const double time_used = std::isinf(seconds) ? 0 : 1 - context.seconds_left() / seconds;
    context.report("searching for the fewest", std::max(least_done, time_used));
  }
}

}  // namespace

std::size_t minimise_weight(std::span<Word> word, const Basis& basis, const Context& context) {
  const Cost given_weight = count_bits(word);
  if (basis.empty()) return given_weight;

  Cost lower_bound = 0;
  std::optional<Reduction> reduction;
  std::deque<PieceSearch> searches;
  const bool reduced = within_means(context, [&] {
    ColumnGroups groups = group_columns(word, basis, context);
    lower_bound = groups.fixed_cost;
    reduction.emplace(std::move(groups), context);
    for (const Coset& piece : reduction->pieces()) searches.emplace_back(piece);
  });
  if (!reduced) return lower_bound;
  within_means(context, [&] { search_pieces(searches, context); });

  Cost weight = lower_bound = reduction->fixed_cost();
  std::vector<BitVector> piece_words;
  for (const PieceSearch& search : searches) {
    weight += search.standing().cost();
    lower_bound += search.standing().lower_bound();
    piece_words.push_back(search.standing().word());
  }
  if (weight < given_weight)
    for (const std::size_t vector : reduction->lift(piece_words)) xor_into(word, basis[vector]);
  return lower_bound;
}

}  // namespace gridsmith::gf2::coset
