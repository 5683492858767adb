#include "knight/solver/arrivals/arrivals.hpp"

#include <algorithm>
#include <vector>

#include "core/memory.hpp"
#include "knight/solver/arrivals/late_search.hpp"
#include "knight/solver/arrivals/waiting.hpp"
#include "knight/solver/pockets.hpp"

namespace gridsmith::knight {
namespace {

// The knight's front runs down many rows at once.
Grid<std::uint64_t> unreached_grid(Size size) {
  std::vector<std::uint64_t> seconds;
  seconds.reserve(size.area());
  prefer_huge_pages(seconds.data(), size.area() * sizeof(std::uint64_t));
  seconds.assign(size.area(), kUnreached);
  return Grid<std::uint64_t>::from_values(size, std::move(seconds));
}

}  // namespace

Arrivals::Arrivals(const Problem& problem, const Context& context)
    : board_(problem),
      context_(context),
      meter_(Meter::open_ended(context, "finding arrivals", Meter::kUsualInterval)) {
  if (!problem.wait && problem.time > kMaxPathTime)
    throw LimitError("earliest arrivals are found only up to second 10^9, unless the knight may wait");
  seconds_ = unreached_grid(board_.size());
  seconds_[board_.start()] = 0;
  if (problem.wait) return;
  pockets_ = find_pockets(board_);
  exact_ = starting_position(board_);
  stepper_ = make_stepper(board_, context);
  stepper_->report_arrivals([this](Cell square, std::uint64_t second) {
    if (square != board_.start()) seconds_[square] = second;
  });
}

bool Arrivals::find_more() {
  if (is_complete_) return false;
  if (board_.allows_waiting()) find_waiting_arrivals(board_, context_, seconds_);
  is_complete_ = board_.allows_waiting() || step_and_search();
  return true;
}

void Arrivals::find_all() {
  while (find_more()) continue;
}

bool Arrivals::step_and_search() {
  constexpr std::uint64_t kShortestLap = 128;
  constexpr double kSearchShare = 0.4;
  constexpr Effort kShortestSearch = 10'000;
  const std::uint64_t lap = std::max(kShortestLap, exact_.second);
  const std::uint64_t end = std::min(board_.time(), exact_.second + lap);
  while (exact_.second < end) {
    meter_.reach(static_cast<double>(exact_.second) / static_cast<double>(board_.time()));
    meter_.advance(static_cast<std::uint64_t>(step_slice(*stepper_, exact_, end)));
  }
  if (end == board_.time() || is_empty(exact_.squares)) return true;
  const Effort effort = kShortestSearch + kSearchShare * stepper_->costs().effort_for(lap);
  return search_late_arrivals(board_, pockets_, exact_, effort, meter_, seconds_);
}

BitGrid reached_in(const Grid<std::uint64_t>& arrivals) {
  BitGrid reached(arrivals.size());
  for (std::size_t row = 0; row < arrivals.rows(); ++row)
    for (Cell cell{row, 0}; cell.column < arrivals.columns(); ++cell.column)
      reached.set(cell, arrivals[cell] != kUnreached);
  return reached;
}

Grid<std::uint64_t> earliest_arrivals(const Problem& problem, const Options& options) {
  const Context context(options);
  Arrivals arrivals(problem, context);
  arrivals.find_all();
  return arrivals.take();
}

}  // namespace gridsmith::knight
