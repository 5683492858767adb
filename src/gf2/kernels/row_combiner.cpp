#include "gf2/kernels/row_combiner.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

namespace gridsmith::gf2 {
namespace {

// Work is counted in additions of eight sources to one line, each of about a cycle or two.
constexpr std::size_t kWorkWorthSharing = 1 << 14;
constexpr std::size_t kWorkBetweenReports = 1 << 18;
constexpr double kBytesForEachThread = 512 << 10;

// A long block's targets and selectors crowd the tables out of L2. A short block does not repay its tables.
constexpr std::size_t kMaxBlockRows = 4096;
constexpr std::size_t kMinBlockRows = 512;
constexpr std::size_t kTasksForEachThread = 3;

bool is_zero_line(const Word* row, std::size_t line) {
  Word any = 0;
  for (std::size_t word = 0; word < kLineWords; ++word) any |= row[line * kLineWords + word];
  return any == 0;
}

std::size_t tasks_wanted(unsigned threads) { return threads == 1 ? 1 : threads * kTasksForEachThread; }

}  // namespace

RowCombiner::RowCombiner(const Context& context, std::string_view stage, double job_bytes)
    : workers_(context, stage, 0,
               static_cast<unsigned>(std::clamp<double>(job_bytes / kBytesForEachThread, 1, kMaxThreads))),
      kernels_(kernels_for(context.isa())),
      workspaces_(1) {}

void RowCombiner::use_sources(std::span<const Word* const> sources, std::size_t first_line, std::size_t end_line) {
  sources_.assign(sources.begin(), sources.end());
  live_lines_.clear();
  std::vector<std::uint8_t> live(end_line - first_line);
  for (const Word* source : sources) {
    if (live_lines_.size() == live.size()) break;
    for (std::size_t line = first_line; line < end_line; ++line)
      if (live[line - first_line] == 0 && !is_zero_line(source, line)) {
        live[line - first_line] = 1;
        live_lines_.push_back(line);
      }
  }
  std::ranges::sort(live_lines_);
}

void RowCombiner::skip_lines_before(std::size_t line) {
  live_lines_.erase(live_lines_.begin(), std::ranges::lower_bound(live_lines_, line));
}

void RowCombiner::mix_sources(std::span<Word* const> rows, std::span<const PanelBits> selectors) {
  const std::size_t work = work_for(rows.size());
  const unsigned threads = threads_for(work);
  const bool sparse = is_sparse(selectors);
  cut_slices(tasks_wanted(threads));
  run(slices_.size(), threads, work, [&](std::size_t task, unsigned worker) {
    const auto [first_line, lines] = slices_[task];
    const std::size_t offset = first_line * kLineWords;
    const std::size_t words = lines * kLineWords;
    Word* storage = workspaces_[worker].source_copies.lines(rows.size() * lines);
    std::array<const Word*, kPanelBits> copies;
    std::array<Word*, kPanelBits> targets;
    for (std::size_t row = 0; row < rows.size(); ++row) {
      std::copy_n(sources_[row] + offset, words, storage + row * words);
      copies[row] = storage + row * words;
      targets[row] = rows[row] + offset;
    }
    for (Word* row : rows) std::fill_n(row + offset, words, 0);
    apply({{targets.data(), rows.size()}, selectors, {copies.data(), rows.size()}, {0, lines}}, sparse, worker);
  });
  sources_.assign(rows.begin(), rows.end());
}

void RowCombiner::flush() {
  const std::size_t rows = targets_.size();
  if (const std::size_t work = work_for(rows); work != 0) {
    const unsigned threads = threads_for(work);
    const bool sparse = is_sparse(selectors_);
    const std::size_t wanted = tasks_wanted(threads);
    const std::size_t fewest_blocks = ceil_div(rows, kMaxBlockRows);
    cut_slices(ceil_div(wanted, fewest_blocks));
    const std::size_t blocks =
        std::max(fewest_blocks, std::min(ceil_div(wanted, slices_.size()), rows / kMinBlockRows));
    run(blocks * slices_.size(), threads, work, [&](std::size_t task, unsigned worker) {
      const std::size_t block = task / slices_.size();
      const std::size_t first = rows * block / blocks;
      const std::size_t count = rows * (block + 1) / blocks - first;
      apply({{&targets_[first], count}, {&selectors_[first], count}, sources_, slices_[task % slices_.size()]}, sparse,
            worker);
    });
  }
  targets_.clear();
  selectors_.clear();
}

std::size_t RowCombiner::work_for(std::size_t targets) const {
  return targets * live_lines_.size() * ceil_div(sources_.size(), 8);
}

// A large job has many short loops, which together repay the threads.
unsigned RowCombiner::threads_for(std::size_t work) {
  if (work < kWorkWorthSharing) return 1;
  workspaces_.resize(workers_.threads_for(2, Workers::kWorthThreads));
  return static_cast<unsigned>(workspaces_.size());
}

// For each 16 sources, a dense kernel costs about 64 row additions to set up, and nearly one for each target.
// Only speed hangs on the answer, so a sample of the selectors will do.
bool RowCombiner::is_sparse(std::span<const PanelBits> selectors) const {
  constexpr std::size_t kSamples = 32;
  const std::size_t step = selectors.size() / kSamples | 1;
  std::size_t additions = 0;
  for (std::size_t row = step / 2; row < selectors.size(); row += step)
    additions += step * count_bits(selectors[row].words);
  return additions <= ceil_div(sources_.size(), 16) * (64 + selectors.size() * 3 / 4);
}

// The widest slices of which there are at least `wanted`, if the lines allow.
void RowCombiner::cut_slices(std::size_t wanted) {
  const std::size_t width = std::clamp<std::size_t>(live_lines_.size() / wanted, 1, kMaxSliceLines);
  slices_.clear();
  for (const std::size_t line : live_lines_) {
    if (slices_.empty() || slices_.back().lines == width || slices_.back().first_line + slices_.back().lines != line)
      slices_.push_back({line, 0});
    ++slices_.back().lines;
  }
}

void RowCombiner::apply(const RowUpdate& update, bool sparse, unsigned worker) {
  if (sparse)
    kernels_.add_sparse(update);
  else
    kernels_.add_dense(update, workspaces_[worker].kernel);
}

void RowCombiner::run(std::size_t tasks, unsigned threads, std::size_t work, const ThreadPool::Task& task) {
  workers_.for_each(tasks, threads > 1 ? Workers::kWorthThreads : 0, task);
  workers_.meter().advance(work * (Meter::kUsualInterval / kWorkBetweenReports));
}

}  // namespace gridsmith::gf2
