#include "gf2/coset/search/information_sets.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace gridsmith::gf2::coset {
namespace {

// Each set holds a copy of the code. Past 128 MiB of them, the bound rises by going deeper instead.
constexpr double kMaxBytesOfSets = 1 << 27;

/// Moves on to the next increasing choice of numbers below `end`, if there is one.
bool next_choice(std::vector<std::size_t>& choice, std::size_t end) {
  for (std::size_t place = choice.size(); place-- != 0;) {
    if (choice[place] + (choice.size() - place) == end) continue;
    ++choice[place];
    for (std::size_t later = place + 1; later < choice.size(); ++later) choice[later] = choice[later - 1] + 1;
    return true;
  }
  return false;
}

std::size_t row_after(std::span<const std::size_t> prefix) { return prefix.empty() ? 0 : prefix.back() + 1; }

/// Finds the first of the lightest sums, if it weighs less than `weight`.
struct SumSearch {
  Kernels kernels;
  std::span<const WeightPlane> planes;
  const BitMatrix& rows;
  Weight weight;
  BitVector best = {};

  /// Adds every choice of `count` rows, at least one, from `first_row` on.
  void add_rows(BitVector& word, std::size_t first_row, std::size_t count) {
    if (count == 1) {
      const LightestRow lightest = kernels.lightest_row(planes, word, rows, first_row);
      if (lightest.weight >= weight) return;
      weight = lightest.weight;
      best = word;
      xor_into(best, rows.row(lightest.row));
      return;
    }
    for (std::size_t row = first_row; row + count <= rows.rows(); ++row) {
      xor_into(word, rows.row(row));
      add_rows(word, row + 1, count - 1);
      xor_into(word, rows.row(row));
    }
  }
};

}  // namespace

InformationSets::InformationSets(const Coset& coset)
    : coset_(coset), planes_(weight_planes(coset.weights)), unshared_(coset.weights) {}

Work InformationSets::advance(Incumbent& incumbent, Workers& workers, Work quantum) {
  Work work = 0;
  while (work < quantum && !incumbent.proved()) {
    if (!partial_ && !enumeration_) choose_next();
    work += static_cast<Work>(sets_.size() * kWordBits);
    work += partial_ ? extend_set(quantum) : enumerate(incumbent, workers, quantum);
    incumbent.raise_bound(bound());
  }
  return work;
}

// Takes whatever raises the bound at the lowest price.
void InformationSets::choose_next() {
  const std::size_t dimension = coset_.code.dimension();
  std::size_t lightest = 0;
  Work lowest_price = std::numeric_limits<Work>::infinity();
  for (std::size_t index = 0; index < sets_.size(); ++index) {
    const Set& set = sets_[index];
    const std::size_t paying_level = std::min(std::max(set.level, set.unpaid), dimension / 2);
    const Work price = set.level == 0 ? 0 : work_of_sums(dimension, paying_level) / static_cast<Work>(set.share);
    if (price >= lowest_price) continue;
    lowest_price = price;
    lightest = index;
  }
  const Work new_set_work = static_cast<Work>(dimension) * work_of_pass(coset_.code.rows);
  if (sets_.empty() || (more_sets_ && new_set_work < lowest_price * static_cast<Work>(sets_.back().share))) {
    start_set();
    return;
  }
  std::size_t prefix_rows = 0;
  const std::size_t level = sets_[lightest].level;
  while (prefix_rows + 1 < level && work_of_sums(dimension - prefix_rows, level - prefix_rows) > kTaskWork)
    ++prefix_rows;
  enumeration_ = {lightest, index_range(0, prefix_rows)};
}

void InformationSets::start_set() {
  partial_ = {coset_.code, {}, index_range(0, coset_.code.dimension())};
  for (std::size_t column = unshared_.size(); column-- != 0;)
    if (unshared_[column] != 0) partial_->columns_to_try.push_back(column);
  std::ranges::stable_sort(partial_->columns_to_try, {}, [&](std::size_t column) { return unshared_[column]; });
}

Work InformationSets::extend_set(Work quantum) {
  auto& [code, columns, unpaid_rows] = *partial_;
  Work work = 0;
  for (; !columns.empty() && !unpaid_rows.empty(); columns.pop_back()) {
    if (work >= quantum) return work;
    work += static_cast<Work>(unpaid_rows.size());
    for (const std::size_t row : unpaid_rows) {
      if (!code.rows.get(row, columns.back())) continue;
      if (code.pivots[row] != columns.back()) work += work_of_pass(code.rows);
      code.exchange(row, columns.back());
      std::erase(unpaid_rows, row);
      break;
    }
  }
  finish_set();
  constexpr std::size_t kSortingWorkPerColumn = 32;  // A merge sort of some thousand columns.
  return work + static_cast<Work>(kSortingWorkPerColumn * unshared_.size());
}

void InformationSets::finish_set() {
  Set set{std::move(partial_->code), coset_.word, std::numeric_limits<Weight>::max(), partial_->unpaid_rows.size()};
  std::vector<std::size_t> paid_rows;
  std::ranges::set_difference(index_range(0, set.code.dimension()), partial_->unpaid_rows,
                              std::back_inserter(paid_rows));
  partial_.reset();
  const double bytes = BitMatrix::bytes_for(set.code.dimension(), set.code.length());
  more_sets_ = paid_rows.size() > set.unpaid && bytes * static_cast<double>(sets_.size() + 2) <= kMaxBytesOfSets;
  if (paid_rows.size() <= set.unpaid) return;

  for (const std::size_t row : paid_rows) set.share = std::min(set.share, unshared_[set.code.pivots[row]]);
  for (const std::size_t row : paid_rows) unshared_[set.code.pivots[row]] -= set.share;
  set.code.clear_pivots(set.word);
  sets_.push_back(std::move(set));
}

Work InformationSets::enumerate(Incumbent& incumbent, Workers& workers, Work quantum) {
  Set& set = sets_[enumeration_->set];
  const std::size_t dimension = set.code.dimension();
  std::vector<std::size_t>& next_prefix = enumeration_->next_prefix;
  const std::size_t free_rows = set.level - next_prefix.size();

  std::vector<std::vector<std::size_t>> prefixes;
  Work work = 0;
  bool more = true;
  for (; more && work < quantum; more = next_choice(next_prefix, dimension - free_rows)) {
    constexpr Work kWorkPerTask = 500;  // Three allocations and a call through the pool.
    prefixes.push_back(next_prefix);
    work += kWorkPerTask + work_of_sums(dimension - row_after(next_prefix), free_rows);
  }

  std::vector<SumSearch> searches(prefixes.size(), {kernels_for(workers), planes_, set.code.rows, incumbent.weight()});
  workers.for_each(prefixes.size(), work, [&](std::size_t task, unsigned /*worker*/) {
    BitVector word = set.word;
    for (const std::size_t row : prefixes[task]) xor_into(word, set.code.rows.row(row));
    if (free_rows != 0) searches[task].add_rows(word, row_after(prefixes[task]), free_rows);
  });
  if (set.level == 0) incumbent.offer(set.word, coset_.weight_of(set.word));
  for (const SumSearch& search : searches) incumbent.offer(search.best, search.weight);

  if (!more) {
    ++set.level;
    enumeration_.reset();
  }
  return work;
}

Work InformationSets::work_of_sums(std::size_t rows, std::size_t chosen) const {
  Work sums = 1;
  for (std::size_t taken = 0; taken < chosen; ++taken)
    sums = sums * static_cast<Work>(rows - taken) / static_cast<Work>(taken + 1);
  // Two cycles for each population count, and four for the loop round them.
  return sums * static_cast<Work>(2 * planes_.size() + 4);
}

Weight InformationSets::bound() const {
  Weight total = 0;
  for (const Set& set : sets_) {
    if (set.level > set.code.dimension()) return std::numeric_limits<Weight>::max();
    total += set.share * (std::max(set.level, set.unpaid) - set.unpaid);
  }
  return total;
}

}  // namespace gridsmith::gf2::coset
