#include "gf2/coset/split/tiler.hpp"

#include <algorithm>
#include <utility>

#include "gf2/coset/split/forecast.hpp"

namespace gridsmith::gf2::coset {
namespace {

std::size_t screen_columns_of(const PairingJob& job) {
  std::size_t columns = 0;
  for (const ColumnPlane& plane : job.outside->screen) columns += plane.columns;
  return columns;
}

/// As many as fill 20 KiB at four columns a byte, which stay in a first-level cache, in whole steps of the kernel.
std::size_t held_words_for(std::size_t screen_columns) {
  constexpr std::size_t kCachedBytes = 20 << 10;
  constexpr std::size_t kStep = 4 * kHeldGroup;
  constexpr std::size_t kWeightBytes = 2;
  const std::size_t fit = kCachedBytes / (screen_columns / 4 + kWeightBytes);
  return std::max(kStep / 2, fit / kStep * kStep);
}

}  // namespace

Tiler::Tiler(const PairingJob& job, Receiver receiver, Allowance& allowance)
    : job_(job),
      receiver_(std::move(receiver)),
      allowance_(allowance),
      max_held_(held_words_for(screen_columns_of(job))),
      work_per_word_(work_per_tile_word(screen_columns_of(job))),
      work_per_pair_(work_per_pair(screen_columns_of(job), job.lightest_only)) {}

Work Tiler::work_of(std::size_t held, std::size_t passing, std::uint64_t free_sums) const {
  const Work passes = static_cast<Work>(passing) * static_cast<Work>(free_sums);
  const auto strips = static_cast<Work>(ceil_div(held, max_held_));
  return (static_cast<Work>(held) + strips * passes) * work_per_word_ +
         static_cast<Work>(held) * passes * work_per_pair_;
}

bool Tiler::add(std::array<Words, 2> sides, Weight least_rest) {
  const std::uint64_t free_sums = std::uint64_t{1} << job_.free_rows;
  const auto work_if_held = [&](std::size_t side) {
    return std::pair(work_of(sides[side].size(), sides[1 - side].size(), free_sums), sides[side].size());
  };
  const std::size_t side = work_if_held(0) <= work_if_held(1) ? 0 : 1;
  for (Words left = sides[side]; !left.empty();) {
    const Words held = left.first(std::min(max_held_, left.size()));
    if (!add_strip({side, held, sides[1 - side], 0, free_sums, least_rest})) return false;
    left = left.subspan(held.size());
  }
  return true;
}

bool Tiler::add_strip(PairingTile strip) {
  // Holding a word takes about as long as passing one, so even a tile of very long words passes this many.
  constexpr Work kLeastPasses = 64;
  const Work work_per_pass = work_per_word_ + static_cast<Work>(strip.held.size()) * work_per_pair_;
  const auto passes = static_cast<std::size_t>(std::max(kSplitTaskWork / work_per_pass, kLeastPasses));
  const std::uint64_t free_sums = strip.end_free_sum;
  const auto free_sums_per_tile = static_cast<std::size_t>(std::min<std::uint64_t>(free_sums, passes));
  const std::size_t words_per_tile = passes / free_sums_per_tile;

  for (Words left = strip.passing; !left.empty(); left = left.subspan(strip.passing.size())) {
    strip.passing = left.first(std::min(words_per_tile, left.size()));
    for (std::uint64_t first = 0; first < free_sums; first += free_sums_per_tile) {
      strip.first_free_sum = first;
      strip.end_free_sum = std::min<std::uint64_t>(first + free_sums_per_tile, free_sums);
      if (!add_tile(strip)) return false;
    }
  }
  return true;
}

bool Tiler::add_tile(const PairingTile& tile) {
  if (task_starts_.empty() || last_task_work_ >= kSplitTaskWork / 2) {
    if (task_starts_.size() == kTasksPerRound && !finish()) return false;
    task_starts_.push_back(tiles_.size());
    last_task_work_ = 0;
  }
  constexpr Work kWorkPerTile = 200;  // Finding its words by bisection, and setting up the kernel.
  const Work work =
      kWorkPerTile + work_of(tile.held.size(), tile.passing.size(), tile.end_free_sum - tile.first_free_sum);
  tiles_.push_back(tile);
  last_task_work_ += work;
  round_work_ += work;
  return true;
}

bool Tiler::finish() {
  Workers& workers = allowance_.workers;
  std::vector<std::vector<PairedWords>> found(task_starts_.size());
  task_starts_.push_back(tiles_.size());
  workers.for_each(found.size(), round_work_, [&](std::size_t task, unsigned worker) {
    Word* const scratch = workers.scratch(worker, pairing_scratch_words(*job_.outside, max_held_));
    // Neighbours in `found` share a cache line, so the vector grows elsewhere.
    std::vector<PairedWords> words;
    for (std::size_t tile = task_starts_[task]; tile < task_starts_[task + 1]; ++tile)
      kernels_for(workers).pair_tile(job_, tiles_[tile], scratch, words);
    found[task] = std::move(words);
  });
  Work work = std::exchange(round_work_, 0);
  for (const std::vector<PairedWords>& words : found) {
    job_.limit = receiver_(words);
    work += kWorkPerListedWord * static_cast<Work>(words.size());
  }
  tiles_.clear();
  task_starts_.clear();
  return allowance_.spend(work);
}

}  // namespace gridsmith::gf2::coset
