#include <gtest/gtest.h>

#include <functional>
#include <string>

#include "boards.hpp"
#include "knight/solver/proofs/backward_search.hpp"
#include "knight/solver/proofs/beam_search.hpp"
#include "knight/solver/proofs/bounds.hpp"
#include "knight/solver/proofs/cycle.hpp"
#include "knight/solver/proofs/forward_search.hpp"
#include "knight/solver/proofs/modulus.hpp"

namespace gridsmith::knight::testing {
namespace {

constexpr Effort kAmpleEffort = 1e10;
constexpr Effort kShortEffort = 3e5;

void step_and_take_pockets(ProofState& proof, std::uint64_t seconds) {
  const std::uint64_t last_before_time = (proof.board().time() - 1) / 2 * 2;
  proof.advance(proof.exact, std::min(last_before_time, proof.exact.second + seconds / 2 * 2));
  proof.add_pockets_of_exact();
}

// So tight that a small board is searched depth first, loses its routes and runs out of memory.
SearchLimits tight_limits(Random& random) {
  return {.visits_before_depth_first = random.below(20),
          .long_step = std::uint64_t{2} << random.below(10),
          .base_visits = std::size_t{16} << random.below(8),
          .trail_entries = std::size_t{4} << random.below(12)};
}

BackwardSearch::Pass any_pass(Random& random) { return static_cast<BackwardSearch::Pass>(random.below(3)); }

struct Method {
  const char* name;
  /// Of the boards that outlast the first two steps; a method that proved nothing would pass every other check.
  int least_percent_proved;
  std::function<void(ProofState&, Random&)> run;
};

const std::vector<Method> kMethods = {
    {"cycle", 10,
     [](ProofState& proof, Random&) {
       const std::uint64_t time = proof.board().time();
       const std::optional<std::uint64_t> lap = common_period(proof.board());
       while (lap && proof.exact.second < time) {
         if (!skip_cycles(proof, proof.stepper(), proof.exact, *lap, time)) continue;
         proof.advance(proof.exact, time);
         proof.conclude_from_exact();
       }
     }},
    {"bounds", 30,
     [](ProofState& proof, Random& random) {
       step_and_take_pockets(proof, random.below(100));
       raise_lower_bound(proof, random.below(60));
       cut_upper_bound(proof, random.below(60));
     }},
    {"modulus", 40,
     [](ProofState& proof, Random& random) {
       step_and_take_pockets(proof, random.below(100));
       raise_lower_bound(proof, 60);
       cut_by_modulus(proof, 2 * random.between(1, 60), random.below(60), static_cast<Effort>(random.below(100'000)));
     }},
    {"forward search", 100, [](ProofState& proof, Random&) { ForwardSearch(proof).work(kAmpleEffort); }},
    {"backward search", 100, [](ProofState& proof, Random&) { BackwardSearch(proof).work(kAmpleEffort); }},
    {"backward search, backdated first", 100,
     [](ProofState& proof, Random&) { BackwardSearch(proof, BackwardSearch::Pass::backdated).work(kAmpleEffort); }},
    {"forward search, within tight limits", 60,
     [](ProofState& proof, Random& random) { ForwardSearch(proof, tight_limits(random)).work(kShortEffort); }},
    {"backward search, within tight limits", 60,
     [](ProofState& proof, Random& random) {
       BackwardSearch(proof, any_pass(random), tight_limits(random)).work(kShortEffort);
     }},
    {"beam search", 50,
     [](ProofState& proof, Random&) {
       proof.add_pockets_of_exact();
       BeamSearch(proof).work(kAmpleEffort);
       raise_lower_bound(proof, kShortestStretch);
       cut_upper_bound(proof, kShortestStretch);
     }},
    {"all, in short turns", 60,
     [](ProofState& proof, Random& random) {
       const SearchLimits limits = random.chance(1, 2) ? tight_limits(random) : SearchLimits{};
       BeamSearch beam(proof);
       ForwardSearch forward(proof, limits);
       BackwardSearch backward(proof, any_pass(random), limits);
       for (int turn = 0; turn < 30; ++turn) {
         switch (random.below(6)) {
           case 0: step_and_take_pockets(proof, random.below(20)); break;
           case 1: raise_lower_bound(proof, random.below(20)); break;
           case 2: beam.work(static_cast<Effort>(random.below(3000))); break;
           case 3: forward.work(static_cast<Effort>(random.below(3000))); break;
           default: backward.work(static_cast<Effort>(random.below(3000)));
         }
       }
     }},
};

bool is_subset(BitGrid part, const BitGrid& whole) {
  subtract(part, whole);
  return is_empty(part);
}

// Returns which methods proved the answer, or nothing if the first two steps did.
std::vector<bool> expect_true_bounds(const Problem& problem, const BitGrid& truth, Random& random) {
  const Board board(problem);
  std::vector<bool> proved;
  for (const Method& method : kMethods) {
    ProofState proof(board, Context());
    if (proof.proved()) {
      EXPECT_TRUE(board.to_problem(proof.certain) == truth) << describe(problem);
      return {};
    }
    method.run(proof, random);
    EXPECT_TRUE(is_subset(board.to_problem(proof.certain), truth)) << method.name << ' ' << describe(problem);
    EXPECT_TRUE(is_subset(truth, board.to_problem(proof.possible))) << method.name << ' ' << describe(problem);
    proved.push_back(proof.proved());
  }
  return proved;
}

void sweep(int boards, std::uint64_t latest, std::uint64_t seed) {
  Random random(seed);
  std::vector<int> proofs(kMethods.size());
  int tried = 0;
  for (int index = 0; index < boards && !::testing::Test::HasFailure(); ++index) {
    const Problem problem = varied_problem(random, index % 4 == 0 ? latest : latest / 10);
    const std::vector<bool> proved = expect_true_bounds(problem, by_the_rules(problem), random);
    for (std::size_t method = 0; method < proved.size(); ++method) proofs[method] += proved[method] ? 1 : 0;
    tried += proved.empty() ? 0 : 1;
  }
  EXPECT_GT(tried, boards / 3);
  for (std::size_t method = 0; method < kMethods.size(); ++method)
    EXPECT_GE(100 * proofs[method], kMethods[method].least_percent_proved * tried) << kMethods[method].name;
}

TEST(KnightMethods, EachAloneAgreesWithTheRules) { sweep(kSanitized ? 1000 : 6000, 6000, 1); }

// About half a minute.
TEST(KnightMethods, DISABLED_EachAloneAgreesWithTheRulesAtLength) { sweep(150'000, 20'000, 2); }

TEST(KnightMethods, TellAPocketReachedJustBeforeTheEndFromOneJustAfter) {
  Random random(3);
  // The knight is first on the gates at seconds 1716 and 1717, as 132 divides one and 101 the other.
  for (std::uint64_t time = 1705; time < 1730; ++time) {
    const Problem problem = corridor({1, 1, 132, 101, 1, 1, 1, 1}, time);
    const BitGrid truth = by_the_rules(problem);
    ASSERT_EQ(truth[(Cell{0, 4})], time >= 1718 && time % 2 == 0);
    expect_true_bounds(problem, truth, random);
  }
}

TEST(KnightMethods, SearchesAgreeWithTheSteppersAtContestSize) {
  Random random(4);
  for (const Family family : {Family{0, 12}, Family{10, 100}, Family{15, 1000}, Family{20, 10'000}}) {
    for (int index = 0; index < 15; ++index) {
      Problem problem = random_problem(random, {30, 30}, family, random.between(100'000, 1'000'000));
      keep_alive(problem);
      const Board board(problem);
      Snapshot state = starting_position(board);
      make_small_stepper(board, Context())->advance(state, problem.time);
      expect_true_bounds(problem, state.squares, random);
    }
  }
}

// A pocket's arrival is the premise of later proofs, so it must be true even where the answer does not turn on it.
TEST(KnightMethods, RecordOnlyArrivalsThatTheRulesAllow) {
  Random random(6);
  int arrivals = 0;
  for (int index = 0; index < (kSanitized ? 100 : 600); ++index) {
    Problem problem = random_problem(random, {9, 9}, {12, 20}, 3000);
    keep_alive(problem);
    const Board board(problem);
    ProofState proof(board, Context());
    proof.add_pockets_of_exact();
    if (index % 2 == 0)
      BeamSearch(proof).work(kAmpleEffort);
    else
      BackwardSearch(proof, any_pass(random), tight_limits(random)).work(kShortEffort);
    for (const Cell pocket : proof.reached_pockets().squares.cells()) {
      Problem until_arrival = problem;
      until_arrival.time = proof.arrival_at(pocket).value_or(1);
      ASSERT_TRUE(by_the_rules(until_arrival)[pocket]) << describe(until_arrival);
      arrivals += until_arrival.time > proof.exact.second ? 1 : 0;
    }
  }
  EXPECT_GT(arrivals, 20);
}

// Nothing can step this far, so the searches from the two ends check each other and the planner.
void compare_at_far_times(int boards, std::uint64_t seed) {
  Random random(seed);
  int compared = 0;
  for (int index = 0; index < boards; ++index) {
    const Size size{random.between(5, 12), random.between(5, 12)};
    const Family family{random.between(3, 15), std::uint64_t{30} << random.below(16)};
    Problem problem = random_problem(random, size, family, random.between(1000, kMaxTime >> random.below(36)));
    keep_alive(problem);
    const Answer answer = solve(problem);
    ASSERT_TRUE(answer.proved()) << describe(problem);
    const Board board(problem);
    ProofState forward(board, Context()), backward(board, Context());
    ForwardSearch(forward).work(10 * kShortEffort);
    BackwardSearch(backward, any_pass(random), index % 2 == 0 ? tight_limits(random) : SearchLimits{})
        .work(10 * kShortEffort);
    for (const ProofState* proof : {&forward, &backward})
      ASSERT_TRUE(is_subset(proof->certain, answer.certain) && is_subset(answer.certain, proof->possible))
          << describe(problem);
    compared += forward.proved() && backward.proved() ? 1 : 0;
  }
  EXPECT_GT(compared, boards / 3);
}

TEST(KnightMethods, AgreeWithEachOtherAtFarTimes) { compare_at_far_times(kSanitized ? 60 : 400, 7); }

TEST(KnightMethods, DISABLED_AgreeWithEachOtherAtFarTimesAtLength) { compare_at_far_times(8000, 8); }

}  // namespace
}  // namespace gridsmith::knight::testing
