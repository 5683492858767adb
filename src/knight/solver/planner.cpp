#include "knight/solver/planner.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "knight/solver/backward_search.hpp"
#include "knight/solver/bounds.hpp"
#include "knight/solver/cycle.hpp"
#include "knight/solver/forward_search.hpp"
#include "knight/solver/inquiry.hpp"
#include "knight/solver/modulus.hpp"

namespace gridsmith::knight {
namespace {

constexpr std::uint64_t kFirstLap = 256;
constexpr std::uint64_t kShortestStretch = 64;
constexpr Effort kLeastSearchEffort = 4000;
/// What the shortcuts may use together, as a share of stepping all the way.
constexpr double kShortcutShare = 0.1;
constexpr std::array<std::uint64_t, 5> kModuli = {12, 2520, 55'440, 1'441'440, 465'585'120};

/// Gives the methods turns, of twice the effort each time round, until one of them completes the proof.
class Planner {
 public:
  explicit Planner(Inquiry& inquiry)
      : inquiry_(inquiry),
        runner_(inquiry.runner()),
        time_(inquiry.board().time()),
        allowance_(kShortcutShare * runner_.effort_for(time_)) {}

  /// The name of the method that proved the answer; empty if the budget ran out.
  std::string_view run() {
    if (inquiry_.proved()) return name_of_exact_proof();
    for (std::uint64_t lap = kFirstLap;; lap = next_lap(lap)) {
      if (const std::string_view name = step(lap); inquiry_.proved()) return name;
      if (!inquiry_.go_on()) return give_up();
      const std::uint64_t stretch = std::max(kShortestStretch, lap / 32);
      if (bound(stretch); inquiry_.proved()) return "bounds";
      if (!has_bounds_) continue;
      const Effort effort = std::max(kLeastSearchEffort, runner_.effort_for(lap) / 2);
      if (search_backwards(effort); inquiry_.proved()) return "backward-search";
      if (search_forwards(effort, stretch); inquiry_.proved()) return "forward-search";
      if (relax(effort, stretch); inquiry_.proved()) return "modulus";
      if (!inquiry_.go_on()) return give_up();
    }
  }

 private:
  [[nodiscard]] std::string_view name_of_exact_proof() const {
    return is_empty(inquiry_.exact.squares) ? "death" : "stepping";
  }

  [[nodiscard]] std::uint64_t next_lap(std::uint64_t lap) const {
    const std::uint64_t doubled = std::min(2 * lap, kMaxTime), grain = runner_.costs().grain;
    return 2 * doubled > grain ? round_up(doubled, grain) : doubled;
  }

  [[nodiscard]] Effort effort_of_stretch(std::uint64_t stretch) const {
    return runner_.costs().per_jump + runner_.effort_for(stretch);
  }

  bool afford(Effort effort) {
    if (effort > allowance_) return false;
    allowance_ -= effort;
    return true;
  }

  std::string_view step(std::uint64_t lap) {
    Snapshot& exact = inquiry_.exact;
    bool skipped = false;
    if (common_period_ && *common_period_ <= lap) {
      skipped = skip_repeating_laps(runner_, exact, round_up(lap, *common_period_), time_);
      if (skipped) runner_.advance(exact, time_);
    } else {
      runner_.advance(exact, std::min(time_, exact.second + lap));
    }
    inquiry_.conclude_from_exact();
    return skipped ? "cycle" : name_of_exact_proof();
  }

  // The budget is spent, so these runs are short enough never to be stopped.
  std::string_view give_up() {
    inquiry_.hold_pockets_of(inquiry_.exact);
    if (!has_bounds_) cut_upper_bound(inquiry_, kShortestStretch);
    raise_lower_bound(inquiry_, kShortestStretch);
    return inquiry_.proved() ? "bounds" : "";
  }

  // Past the allowance only a new pocket is worth another try, as it may be the last one that matters.
  void bound(std::uint64_t stretch) {
    if (!has_bounds_) {
      if (!afford(4 * effort_of_stretch(stretch))) return;
      common_period_ = common_period(inquiry_.board());
    }
    const bool has_new_pockets = inquiry_.hold_pockets_of(inquiry_.exact);
    if (!has_bounds_ || (stretch >= 8 * longest_stretch_ && afford(3 * effort_of_stretch(stretch)))) {
      has_bounds_ = true;
      longest_stretch_ = stretch;
      spread_held_pockets(inquiry_, stretch);
      cut_upper_bound(inquiry_, stretch);
      raise_lower_bound(inquiry_, stretch);
    } else if (has_new_pockets) {
      allowance_ -= effort_of_stretch(longest_stretch_);
      raise_lower_bound(inquiry_, longest_stretch_);
    }
  }

  void search_backwards(Effort effort) {
    if (allowance_ <= 0) return;
    if (!backward_) backward_.emplace(inquiry_);
    allowance_ -= backward_->work(std::min(effort, allowance_));
  }

  void search_forwards(Effort effort, std::uint64_t stretch) {
    // It seldom beats the backward search on an easy board, so it gets full turns only once they are long.
    constexpr Effort kLongTurn = 1e6;
    if (effort < kLongTurn) effort /= 8;
    if (allowance_ <= 0 || !inquiry_.go_on()) return;
    if (!forward_) forward_.emplace(inquiry_);
    const BitGrid held_before = inquiry_.held.squares;
    allowance_ -= forward_->work(std::min(effort, allowance_));
    if (inquiry_.proved() || inquiry_.held.squares == held_before) return;
    allowance_ -= effort_of_stretch(stretch);
    raise_lower_bound(inquiry_, stretch);
  }

  void relax(Effort effort, std::uint64_t stretch) {
    constexpr std::uint64_t kLapsToSettle = 8;
    constexpr Effort kSetUpPerSquare = 100;
    if (next_modulus_ == kModuli.size() || !inquiry_.go_on()) return;
    const Effort set_up = kSetUpPerSquare * static_cast<double>(inquiry_.board().size().area());
    if (set_up + runner_.effort_for(kLapsToSettle * kModuli[next_modulus_]) > effort || !afford(set_up + effort))
      return;
    if (cut_by_modulus(inquiry_, kModuli[next_modulus_], stretch, effort)) ++next_modulus_;
  }

  Inquiry& inquiry_;
  Runner& runner_;
  std::uint64_t time_;
  Effort allowance_;
  bool has_bounds_ = false;
  std::uint64_t longest_stretch_ = 0;
  std::optional<std::uint64_t> common_period_;
  std::optional<ForwardSearch> forward_;
  std::optional<BackwardSearch> backward_;
  std::size_t next_modulus_ = 0;
};

}  // namespace

Answer solve(const Problem& problem, const Context& context) {
  const Board board(problem);
  Inquiry inquiry(board, context);
  const std::string_view method = Planner(inquiry).run();
  return {board.to_problem(std::move(inquiry.certain)), board.to_problem(std::move(inquiry.possible)),
          std::string(method)};
}

Answer solve(const Problem& problem, const Options& options) { return solve(problem, Context(options)); }

}  // namespace gridsmith::knight
