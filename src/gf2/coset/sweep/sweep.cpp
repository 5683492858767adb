#include "gf2/coset/sweep/sweep.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace gridsmith::gf2::coset {
namespace {

// The clock is read after each round, some 5 ms.
constexpr Work kRoundWorkPerThread = 1 << 24;

std::size_t times_within(Work limit, Work each) { return static_cast<std::size_t>(std::ceil(limit / each)); }

/// Which slots the best sum of inner rows flips, by a plain Walsh-Hadamard transform.
BitVector best_of_transform(std::vector<std::int64_t> scores) {
  for (std::size_t half = 1; half < scores.size(); half *= 2)
    for (std::size_t low = 0; low < scores.size(); ++low) {
      if ((low & half) != 0) continue;
      const std::int64_t high = scores[low | half];
      scores[low | half] = scores[low] - high;
      scores[low] += high;
    }
  const auto inner_sum = static_cast<std::size_t>(std::ranges::max_element(scores) - scores.begin());
  BitVector flipped(words_for(scores.size()));
  for (std::size_t slot = 1; slot < scores.size(); ++slot)
    if (__builtin_parityll(slot & inner_sum) != 0) set_bit(flipped, slot - 1);
  return flipped;
}

}  // namespace

std::vector<SweepColumn> sweep_columns(const Coset& coset, const SweepPlan& plan) {
  std::vector<SweepColumn> columns;
  for (std::size_t column = 0; column < coset.weights.size(); ++column) {
    const auto weight = static_cast<std::int64_t>(coset.weights[column]);
    columns.push_back({0, get_bit(coset.word, column) ? -weight : weight, plan.slot_of_column[column]});
  }
  for (std::size_t row = 0; row < plan.outer_rows.rows(); ++row)
    for_each_bit(plan.outer_rows.row(row), [&](std::size_t column) { columns[column].outer_bits |= Word{1} << row; });
  return columns;
}

Sweep::Sweep(const Coset& coset, SweepPlan plan)
    : coset_(coset),
      plan_(std::move(plan)),
      columns_(sweep_columns(coset, plan_)),
      total_weight_(coset.total_weight()) {
  std::size_t states = 1;
  for (const TrellisStep& step : plan_.steps) states = std::max<std::size_t>(states, step.states);
  scratch_words_ = (plan_.slots + states) * kLineWords;
}

void Sweep::advance(Incumbent& incumbent, Workers& workers) {
  const std::size_t task_blocks = times_within(kTaskWork, plan_.block_work);
  const Work task_work = static_cast<Work>(task_blocks) * plan_.block_work;
  const std::uint64_t most_tasks = times_within(kRoundWorkPerThread, task_work) * workers.context().threads();
  const std::uint64_t end_block = std::min(next_block_ + most_tasks * task_blocks, plan_.blocks());
  const std::size_t tasks = ceil_div(static_cast<std::size_t>(end_block - next_block_), task_blocks);

  const SweepJob job{columns_, plan_.steps, plan_.slots, total_weight_};
  const ScoredSum to_beat{0,
                          static_cast<std::int64_t>(total_weight_) - 2 * static_cast<std::int64_t>(incumbent.weight())};
  std::vector<ScoredSum> results(tasks);
  const Work work = static_cast<Work>(end_block - next_block_) * plan_.block_work;
  workers.for_each(tasks, work, [&](std::size_t task, unsigned worker) {
    Word* const scratch = workers.scratch(worker, scratch_words_);
    const std::uint64_t first = next_block_ + task * task_blocks;
    results[task] =
        kernels_for(workers).sweep_blocks(job, first, std::min(first + task_blocks, end_block), to_beat, scratch);
  });

  const ScoredSum best = *std::ranges::max_element(results, {}, &ScoredSum::score);
  if (best.score > to_beat.score) {
    const BitVector word = word_for(best.outer_sum);
    incumbent.offer(word, coset_.weight_of(word));
  }
  next_block_ = end_block;
  if (next_block_ == plan_.blocks()) incumbent.raise_bound(incumbent.weight());
}

double Sweep::share_done() const { return static_cast<double>(next_block_) / static_cast<double>(plan_.blocks()); }

BitVector Sweep::word_for(std::uint64_t outer_sum) const {
  BitVector word = coset_.word;
  for (std::size_t row = 0; row < plan_.outer_rows.rows(); ++row)
    if ((outer_sum >> row & 1) != 0) xor_into(word, plan_.outer_rows.row(row));

  std::vector<std::int64_t> scores(plan_.slots);
  for (const SweepColumn& column : columns_)
    scores[column.slot] += __builtin_parityll(column.outer_bits & outer_sum) != 0 ? -column.score : column.score;
  // Slot 0 never flips, so bit j stands for slot j + 1.
  const BitVector flipped =
      plan_.steps.empty() ? best_of_transform(scores) : best_path(plan_.steps, std::span(scores).subspan(1));
  for (std::size_t column = 0; column < columns_.size(); ++column)
    if (columns_[column].slot != 0 && get_bit(flipped, columns_[column].slot - 1)) flip_bit(word, column);
  return word;
}

}  // namespace gridsmith::gf2::coset
