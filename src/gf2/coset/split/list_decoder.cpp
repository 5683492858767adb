#include "gf2/coset/split/list_decoder.hpp"

#include <algorithm>
#include <atomic>
#include <bit>
#include <cmath>
#include <utility>

#include "gf2/coset/split/split.hpp"
#include "gf2/coset/sweep/sweep.hpp"

namespace gridsmith::gf2::coset {
namespace {

Coset punctured(const Coset& whole, std::span<const std::size_t> columns, const Context& context) {
  BitMatrix rows = select_columns(whole.code.rows, columns);
  std::vector<std::size_t> pivots = echelonize_reduced(rows, columns.size(), context).pivots;
  rows = select_rows(rows, index_range(0, pivots.size()));
  Coset coset{{std::move(rows), std::move(pivots)}, BitVector(words_for(columns.size())), {}};
  gather_bits(coset.word, whole.word, columns);
  for (const std::size_t column : columns) coset.weights.push_back(whole.weights[column]);
  return coset;
}

}  // namespace

ListDecoder::ListDecoder(const Coset& whole, const SplitPlan& plan, const Context& context)
    : plan_(plan),
      coset_(punctured(whole, plan.columns, context)),
      total_weight_(coset_.total_weight()),
      deviation_(coset_.deviation()),
      step_(coset_.step_between_weights()) {
  if (!plan.classes.empty()) split_ = std::make_unique<Split>(coset_, plan, Goal::list, context);
}

ListDecoder::~ListDecoder() = default;

bool ListDecoder::find_least_weight(Allowance& allowance) {
  if (least_weight_) return true;
  if (split_ && !split_->start(allowance)) return false;
  // A sweep takes as long for any radius. Three and a half deviations below the mean, storing the words adds a tenth.
  const Weight mean = total_weight_ / 2;
  Weight radius = split_ ? split_->least_weight() : mean - std::min(mean, 7 * deviation_ / 2);
  for (; words_.empty(); radius += deviation_ / 2 + 1)
    if (!list_within(std::min(radius, total_weight_), allowance)) return false;
  least_weight_ = words_.front().weight;
  return true;
}

Weight ListDecoder::next_weight(Weight weight) const {
  if (weight <= *least_weight_) return *least_weight_;
  return weight + (step_ - (weight - *least_weight_) % step_) % step_;
}

std::optional<Words> ListDecoder::words_within(Weight radius, Allowance& allowance) {
  if (next_weight(unlisted_) <= std::min(radius, total_weight_)) {
    // The radius will grow again, and a few more words cost less than another sweep.
    const Weight margin = split_ ? 0 : deviation_ / 4;
    if (!list_within(std::min(radius + margin, total_weight_), allowance)) return std::nullopt;
  }
  return lighter_than(words_, radius + 1);
}

std::optional<Words> ListDecoder::list_once(Weight radius, Allowance& allowance) {
  if (split_ && !split_->start(allowance)) return std::nullopt;
  if (!list_within(radius, allowance)) return std::nullopt;
  return words_;
}

bool ListDecoder::list_within(Weight radius, Allowance& allowance) {
  unlisted_ = 0;
  words_.clear();
  const bool complete = split_ ? list_by_split(radius, allowance) : list_by_sweep(radius, allowance);
  if (!complete) {
    words_ = std::vector<ListedWord>();
    return false;
  }
  // A split finds some words twice, and the order of a sweep depends on its kernel.
  sort_words(words_, &ListedWord::sum, coset_.code.dimension(), allowance.workers);
  words_.erase(std::unique(words_.begin(), words_.end()), words_.end());
  sort_words(words_, &ListedWord::weight, static_cast<std::size_t>(std::bit_width(radius)), allowance.workers);
  unlisted_ = radius + 1;
  return true;
}

bool ListDecoder::list_by_sweep(Weight radius, Allowance& allowance) {
  const SweepPlan plan = transform_plan(coset_.code.rows).value();
  const std::vector<SweepColumn> columns = sweep_columns(coset_, plan);
  const SweepJob job{columns, {}, plan.slots, total_weight_};
  const auto task_blocks = static_cast<std::uint64_t>(std::ceil(kSplitTaskWork / plan.block_work));
  Workers& workers = allowance.workers;

  std::atomic<std::size_t> listed = 0;
  for (std::uint64_t first = 0; first < plan.blocks(); first += kTasksPerRound * task_blocks) {
    const std::uint64_t blocks = std::min(kTasksPerRound * task_blocks, plan.blocks() - first);
    std::vector<std::vector<ListedWord>> found(static_cast<std::size_t>((blocks - 1) / task_blocks + 1));
    Work work = static_cast<Work>(blocks) * plan.block_work;
    workers.for_each(found.size(), work, [&](std::size_t task, unsigned worker) {
      Word* const scratch = workers.scratch(worker, plan.slots * kLineWords);
      const std::uint64_t start = first + task * task_blocks;
      const std::uint64_t end = std::min(start + task_blocks, first + blocks);
      std::vector<ListedWord> words;
      for (std::uint64_t block = start; block < end && listed <= kMaxListedWords; ++block) {
        const std::size_t before = words.size();
        kernels_for(workers).list_block(job, block, radius, scratch, words);
        listed += words.size() - before;
      }
      found[task] = std::move(words);
    });
    if (listed > kMaxListedWords) allowance.exhaust();
    work += kWorkPerListedWord * static_cast<Work>(listed - words_.size());
    if (!allowance.spend(work)) return false;
    reserve_words(words_, listed - words_.size());
    for (const std::vector<ListedWord>& words : found) words_.insert(words_.end(), words.begin(), words.end());
  }
  // A code of under five rows does not fill its one block.
  std::erase_if(words_, [&](const ListedWord& word) { return word.sum >> coset_.code.dimension() != 0; });
  return true;
}

bool ListDecoder::list_by_split(Weight radius, Allowance& allowance) {
  const auto keep = [&](const ClassPair& pair, std::span<const PairedWords> found) {
    if (words_.size() + found.size() > kMaxListedWords) {
      allowance.exhaust();
    } else {
      reserve_words(words_, found.size());
      for (const PairedWords& paired : found)
        words_.push_back({pair.sum_of(paired), static_cast<std::uint32_t>(paired.weight)});
    }
    return radius + 1;
  };
  return split_->search({0, radius + 1}, radius + 1, keep, allowance);
}

}  // namespace gridsmith::gf2::coset
