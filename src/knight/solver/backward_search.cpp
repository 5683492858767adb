#include "knight/solver/backward_search.hpp"

#include "knight/solver/bounds.hpp"

namespace gridsmith::knight {
namespace {

std::int64_t negated(std::uint64_t second) { return -static_cast<std::int64_t>(second); }

}  // namespace

BackwardSearch::BackwardSearch(Inquiry& inquiry) : inquiry_(inquiry), search_(inquiry) {
  cut_upper_bound(inquiry, 1);  // A seed must be open at T.
}

Effort BackwardSearch::work(Effort effort) {
  BitGrid undecided = inquiry_.possible;
  subtract(undecided, inquiry_.certain);
  search_.set_horizon(negated(inquiry_.exact.second));
  search_.allow(effort);
  const Cell first = resume_at_;
  for (const bool has_wrapped : {false, true}) {
    for_each_cell(undecided, [&](Cell target) {
      if ((target < first) != has_wrapped || search_.allowance() <= 0) return;
      settle(target);
      resume_at_ = {target.row, target.column + 1};
    });
  }
  return effort - search_.allowance();
}

void BackwardSearch::settle(Cell target) {
  search_.seed(target, negated(inquiry_.board().time()));
  std::optional<Visit> visit = search_.next();
  while (visit && !is_known_to_be_reached(*visit)) visit = search_.next();
  if (visit) {
    inquiry_.certain.set(target);
  } else if (search_.is_finished()) {
    inquiry_.possible.set(target, false);
    // All that leads to this square is out of reach too, so later searches may stop there.
    if (search_.room() > search_.capacity() / 2) search_.commit();
  }
  search_.roll_back();
}

bool BackwardSearch::is_known_to_be_reached(const Visit& visit) const {
  const Snapshot &held = inquiry_.held, &exact = inquiry_.exact;
  return (held.squares[visit.cell()] && visit.times.first <= negated(held.second)) ||
         (exact.squares[visit.cell()] && visit.times.contains(negated(exact.second)));
}

}  // namespace gridsmith::knight
