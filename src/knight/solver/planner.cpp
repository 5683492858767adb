#include "knight/solver/planner.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "knight/solver/arrivals/arrivals.hpp"
#include "knight/solver/proofs/backward_search.hpp"
#include "knight/solver/proofs/beam_search.hpp"
#include "knight/solver/proofs/bounds.hpp"
#include "knight/solver/proofs/cycle.hpp"
#include "knight/solver/proofs/forward_search.hpp"
#include "knight/solver/proofs/modulus.hpp"
#include "knight/solver/proofs/proof_state.hpp"

namespace gridsmith::knight {
namespace {

/// Long enough for most knights that die to do so, and for the others to cross a contest board.
constexpr std::uint64_t kFirstLap = 256;
/// A few visits, with all their moves.
constexpr Effort kLeastSearchEffort = 4000;
/// What the shortcuts may use together, as a share of stepping all the way.
constexpr double kShortcutShare = 0.1;
/// Each is a multiple of the one before, and brings in the next primes and prime powers.
constexpr std::array<std::uint64_t, 5> kModuli = {12, 2520, 55'440, 1'441'440, 465'585'120};
constexpr std::size_t kShortModuli = 3;

/// Gives the methods turns, of twice the effort each time round, until one of them completes the proof.
class Planner {
 public:
  explicit Planner(ProofState& proof)
      : proof_(proof),
        costs_(proof.step_costs()),
        time_(proof.board().time()),
        quota_(kShortcutShare * costs_.effort_for(time_)) {}

  /// The name of the method that proved the answer; empty if the budget ran out.
  std::string_view run() {
    if (proof_.proved()) return name_of_exact_proof();
    for (std::uint64_t lap = kFirstLap;; lap = next_lap(lap)) {
      const std::string_view name = step(lap);
      if (proof_.proved()) return name;
      if (!proof_.in_budget()) return give_up();
      const std::uint64_t stretch = std::max(kShortestStretch, lap / 32);
      bound(stretch);
      if (proof_.proved()) return "bounds";
      if (!has_bounds_) continue;
      if (const std::string_view shortcut = try_shortcuts(lap, stretch); proof_.proved()) return shortcut;
      if (!proof_.in_budget()) return give_up();
    }
  }

 private:
  [[nodiscard]] std::string_view name_of_exact_proof() const {
    return is_empty(proof_.exact.squares) ? "death" : "stepping";
  }

  [[nodiscard]] std::uint64_t next_lap(std::uint64_t lap) const {
    const std::uint64_t doubled = std::min(2 * lap, kMaxTime), grain = costs_.grain;
    return 2 * doubled > grain ? next_multiple(doubled, grain) : doubled;
  }

  [[nodiscard]] Effort effort_of_stretch(std::uint64_t stretch) const {
    return costs_.per_jump + costs_.effort_for(stretch);
  }

  bool take_from_quota(Effort effort) {
    if (effort > quota_) return false;
    quota_ -= effort;
    return true;
  }

  std::string_view step(std::uint64_t lap) {
    Snapshot& exact = proof_.exact;
    bool skipped = false;
    if (common_period_ && *common_period_ <= lap) {
      skipped = skip_cycles(proof_, proof_.stepper(), exact, next_multiple(lap, *common_period_), time_);
      if (skipped) proof_.advance(exact, time_);
    } else {
      proof_.advance(exact, std::min(time_, exact.second + lap));
    }
    proof_.conclude_from_exact();
    return skipped ? "cycle" : name_of_exact_proof();
  }

  // The budget is spent, so these runs are short enough never to be stopped.
  std::string_view give_up() {
    proof_.add_pockets_of_exact();
    if (!has_bounds_) cut_upper_bound(proof_, kShortestStretch);
    raise_lower_bound(proof_, kShortestStretch);
    return proof_.proved() ? "bounds" : "";
  }

  void bound(std::uint64_t stretch) {
    const bool is_first = !has_bounds_;
    if (is_first) {
      if (!take_from_quota(4 * effort_of_stretch(stretch))) return;
      common_period_ = common_period(proof_.board());
      has_bounds_ = true;
    }
    proof_.add_pockets_of_exact();
    const bool lengthens = is_first || (stretch >= 8 * stretch_ && take_from_quota(2 * effort_of_stretch(stretch)));
    if (lengthens) {
      stretch_ = stretch;
      cut_upper_bound(proof_, stretch_);
    }
    if (proof_.take_news_of_pockets() || lengthens) raise_lower_bound(proof_, stretch_);
  }

  /// Returns the name of the last one tried.
  std::string_view try_shortcuts(std::uint64_t lap, std::uint64_t stretch) {
    const Effort effort = search_effort(lap);
    const double forward_share = share_of_forward_search();
    if (effort >= effort_worth_a_beam()) search(beam_, effort / 2);
    if (proof_.proved()) return "beam-search";
    search(backward_, effort * (1 - forward_share));
    if (proof_.proved()) return "backward-search";
    search(forward_, effort * forward_share);
    if (proof_.proved()) return "forward-search";
    // The long moduli seldom prove anything, so they get no more than stepping does.
    relax(next_modulus_ < kShortModuli ? effort : costs_.effort_for(lap) / 2, stretch);
    return "modulus";
  }

  /// What the searches get after a lap. Stepping is the fastest way to spread over a board. After that, on a far
  /// board that will not cycle, it can only find pockets, and the searches find those much sooner. So their effort
  /// then rises, from a little over half of the lap's while laps are short to several times it.
  [[nodiscard]] Effort search_effort(std::uint64_t lap) const {
    // Tuned on the families of bench/tables/knight_far.py.
    constexpr std::uint64_t kSecondsPerSideToSpread = 8;
    constexpr double kLeastRatio = 0.6, kMostRatio = 8;
    constexpr Effort kLapOfEqualShares = 1e6;

    const Size size = proof_.board().size();
    const Effort stepping = costs_.effort_for(lap);
    const bool has_spread = lap >= kSecondsPerSideToSpread * (size.rows + size.columns);
    const bool is_far = costs_.effort_for(common_period_.value_or(time_)) > kTooLongToStep;
    const double most_ratio = has_spread && is_far ? kMostRatio : kLeastRatio;
    const double ratio = std::clamp(stepping / kLapOfEqualShares, kLeastRatio, most_ratio);
    return std::max(kLeastSearchEffort, ratio * stepping);
  }

  /// The narrowest beam visits every square, so a turn much shorter than that is better spent on the other searches.
  [[nodiscard]] Effort effort_worth_a_beam() const {
    constexpr Effort kLeastTurn = 1e5;  // Most contest boards are proved before a turn is this long.
    constexpr Effort kTurnPerSquare = 4;
    return kLeastTurn + kTurnPerSquare * static_cast<double>(proof_.board().size().area());
  }

  /// To end, the forward search must leave every pocket that is reached, and the backward one every other pocket.
  [[nodiscard]] double share_of_forward_search() {
    constexpr double kLeastShare = 0.1, kMostShare = 0.5;
    if (!backward_) return kLeastShare;
    const auto even_pockets = static_cast<double>(proof_.pockets().count()) / 2;
    const auto reached = static_cast<double>(proof_.reached_pockets().squares.count());
    const double unreached_share = 1 - reached / std::max(even_pockets, 1.0);
    return std::clamp(unreached_share, kLeastShare, kMostShare);
  }

  // Even past the quota a new pocket is worth another lower bound, as it may be the last one that matters.
  template <typename Search>
  void search(std::optional<Search>& method, Effort effort) {
    if (quota_ <= 0 || !proof_.in_budget()) return;
    if (!method) method.emplace(proof_);
    quota_ -= method->work(std::min(effort, quota_));
    if (proof_.proved() || !proof_.take_news_of_pockets()) return;
    quota_ -= effort_of_stretch(stretch_);
    raise_lower_bound(proof_, stretch_);
  }

  void relax(Effort effort, std::uint64_t stretch) {
    constexpr std::uint64_t kLapsToSettle = 8;  // Until a relaxed board has reached all its pockets, as a rule.
    constexpr Effort kSetUpPerSquare = 100;     // A new stepper, which takes a gcd each time it reads a period.
    if (next_modulus_ == kModuli.size() || !proof_.in_budget()) return;
    const Effort set_up = kSetUpPerSquare * static_cast<double>(proof_.board().size().area());
    const Effort needed = set_up + costs_.effort_for(kLapsToSettle * kModuli[next_modulus_]);
    if (needed > effort || !take_from_quota(set_up + effort)) return;
    if (cut_by_modulus(proof_, kModuli[next_modulus_], stretch, effort)) ++next_modulus_;
  }

  ProofState& proof_;
  const StepCosts& costs_;
  std::uint64_t time_;
  Effort quota_;
  bool has_bounds_ = false;
  std::uint64_t stretch_ = 0;
  std::optional<std::uint64_t> common_period_;
  std::optional<BeamSearch> beam_;
  std::optional<ForwardSearch> forward_;
  std::optional<BackwardSearch> backward_;
  std::size_t next_modulus_ = 0;
};

Answer solve_with_waiting(const Problem& problem, const Context& context) {
  Arrivals arrivals(problem, context);
  std::string method = "shortest-paths";
  try {
    arrivals.find_all();
  } catch (const BudgetError&) {
    method.clear();
  }
  const BitGrid reached = reached_in(arrivals.take());
  return {reached, method.empty() ? BitGrid(reached.size(), true) : reached, method};
}

}  // namespace

Answer solve(const Problem& problem, const Context& context) {
  if (problem.wait) return solve_with_waiting(problem, context);
  const Board board(problem);
  ProofState proof(board, context);
  const std::string_view method = Planner(proof).run();
  return {board.to_problem(std::move(proof.certain)), board.to_problem(std::move(proof.possible)), std::string(method)};
}

Answer solve(const Problem& problem, const Options& options) { return solve(problem, Context(options)); }

}  // namespace gridsmith::knight
