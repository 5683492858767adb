#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

#include "core/workers.hpp"
#include "gf2/kernels/kernels.hpp"

namespace gridsmith::gf2 {

/// Adds sums of up to kPanelBits source rows to other rows, which is nearly all the work of elimination and products.
/// It cuts that work into cache blocks, shares them among threads, reports progress and watches the budget.
class RowCombiner {
 public:
  /// `job_bytes` is the size of the matrices at hand, and limits the threads.
  RowCombiner(const Context& context, std::string_view stage, double job_bytes);

  [[nodiscard]] const Kernels& kernels() const { return kernels_; }

  /// The fraction that reports give from now on.
  void set_progress(double fraction) { workers_.meter().reach(fraction); }

  /// Starts on new sources, which are zero in the lines before `first_line` and end before `end_line`.
  void use_sources(std::span<const Word* const> sources, std::size_t first_line, std::size_t end_line);

  /// Overwrites rows[i] with the sum that selectors[i] names, and makes these the sources. `rows` are the sources in
  /// any order.
  void mix_sources(std::span<Word* const> rows, std::span<const PanelBits> selectors);

  /// Leaves the lines before `line` alone until the next `use_sources`.
  void skip_lines_before(std::size_t line);

  /// Adds source j to `target` for each bit j of `selector`, by the next `flush` at the latest.
  void add(Word* target, const PanelBits& selector) {
    if (!selector.any()) return;
    targets_.push_back(target);
    selectors_.push_back(selector);
    if (targets_.size() == kBatchRows) flush();
  }
  void flush();

 private:
  static constexpr std::size_t kBatchRows = 8192;

  struct Workspace {
    Scratch kernel;
    Scratch source_copies;
  };

  [[nodiscard]] std::size_t work_for(std::size_t targets) const;
  [[nodiscard]] unsigned threads_for(std::size_t work);
  [[nodiscard]] bool is_sparse(std::span<const PanelBits> selectors) const;
  void cut_slices(std::size_t wanted);
  void apply(const RowUpdate& update, bool sparse, unsigned worker);
  void run(std::size_t tasks, unsigned threads, std::size_t work, const ThreadPool::Task& task);

  Workers workers_;
  Kernels kernels_;

  std::vector<const Word*> sources_;
  std::vector<std::size_t> live_lines_;  // Where some source is not zero.
  std::vector<Slice> slices_;
  std::vector<Word*> targets_;
  std::vector<PanelBits> selectors_;

  std::vector<Workspace> workspaces_;
};

}  // namespace gridsmith::gf2
