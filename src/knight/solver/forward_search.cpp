#include "knight/solver/forward_search.hpp"

#include <algorithm>

namespace gridsmith::knight {

ForwardSearch::ForwardSearch(Inquiry& inquiry) : inquiry_(inquiry), search_(std::in_place, inquiry, 0) {
  const Snapshot& exact = inquiry.exact;
  if (exact.squares.count() >= search_->room()) {
    search_.reset();
    return;
  }
  search_->set_horizon(static_cast<std::int64_t>(inquiry.board().time()));
  for_each_cell(exact.squares, [&](Cell cell) { search_->seed(cell, static_cast<std::int64_t>(exact.second)); });
}

Effort ForwardSearch::work(Effort effort) {
  if (!search_) return 0;
  Snapshot& held = inquiry_.held;
  search_->allow(effort);
  while (const std::optional<Visit> visit = search_->next()) {
    const Cell cell = visit->cell();
    if (visit->times.contains(static_cast<std::int64_t>(inquiry_.board().time()))) inquiry_.certain.set(cell);
    if (visit->times.first % 2 == 0 && inquiry_.pockets()[cell] && !held.squares[cell]) {
      held.squares.set(cell);
      held.second = std::max(held.second, static_cast<std::uint64_t>(visit->times.first));
    }
  }
  const Effort used = effort - search_->allowance();
  if (search_->is_finished()) inquiry_.possible = inquiry_.certain;
  if (search_->room() == 0) search_.reset();
  return used;
}

}  // namespace gridsmith::knight
