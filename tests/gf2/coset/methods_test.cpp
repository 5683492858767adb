#include <set>

#include "gf2/coset/search/check_packing.hpp"
#include "gf2/coset/search/information_sets.hpp"
#include "gf2/coset/search/local_search.hpp"
#include "gf2/coset/sweep/sweep.hpp"
#include "gf2/coset/sweep/trellis_planner.hpp"
#include "oracle.hpp"
#include "support/isa.hpp"

namespace gridsmith::gf2::coset {
namespace {

void expect_sound(const Coset& coset, const Incumbent& incumbent, Weight least) {
  EXPECT_TRUE(differ_by_span(incumbent.word(), coset.word, rows_of(coset.code.rows)));
  EXPECT_EQ(incumbent.weight(), plain_weight(coset, incumbent.word()));
  EXPECT_LE(incumbent.lower_bound(), least);
}

void expect_solved(const Coset& coset, const Incumbent& incumbent, Weight least) {
  expect_sound(coset, incumbent, least);
  EXPECT_EQ(incumbent.weight(), least);
}

Incumbent swept(const Coset& coset, SweepPlan plan, const Context& context) {
  Incumbent incumbent(coset);
  Workers workers(context, "searching");
  Sweep sweep(coset, std::move(plan));
  while (!incumbent.proved()) sweep.advance(incumbent, workers);
  return incumbent;
}

Incumbent enumerated(const Coset& coset, const Context& context, Work quantum) {
  Incumbent incumbent(coset);
  Workers workers(context, "searching");
  InformationSets sets(coset);
  while (!incumbent.proved()) sets.advance(incumbent, workers, quantum);
  return incumbent;
}

SweepPlan random_trellis(const Coset& coset, std::size_t inner_rows, Random& random) {
  const DistinctColumns inner = distinct_columns(select_rows(coset.code.rows, index_range(0, inner_rows)));
  std::vector<std::size_t> order = index_range(0, inner.rows.columns());
  random.shuffle(std::span(order));
  return trellis_plan(coset.code.rows, inner, order).value();
}

/// Calls `check(coset, least weight, random)` at lengths round the word boundaries, with scores of 16, 32 and 64 bits.
template <typename Check>
void for_small_cosets(Check check) {
  Random random(7);
  for (std::size_t dimension = 1; dimension <= 13; ++dimension)
    for (const std::size_t length : {dimension, dimension + 2, 2 * dimension + 1, 63UL, 64UL, 65UL, 129UL})
      for (const Weight heaviest : {1UL, 3UL, 50'000UL, 1UL << 40}) {
        SCOPED_TRACE(::testing::Message() << dimension << " x " << length << ", weights to " << heaviest);
        const Coset coset = random_coset(random, dimension, length, heaviest);
        check(coset, brute_force_weight(coset), random);
      }
}

class CosetMethod : public testing::IsaTest {};
GRIDSMITH_ON_EVERY_ISA(CosetMethod);

TEST_P(CosetMethod, TransformAgreesWithBruteForce) {
  for_small_cosets([](const Coset& coset, Weight least, Random&) {
    expect_solved(coset, swept(coset, transform_plan(coset.code.rows).value(), context()), least);
  });
}

TEST_P(CosetMethod, TrellisAgreesWithBruteForceInAnyOrderOnAnySubcode) {
  std::set<TrellisStep::Kind> kinds;
  for_small_cosets([&](const Coset& coset, Weight least, Random& random) {
    const SweepPlan plan = random_trellis(coset, random.between(1, coset.code.dimension()), random);
    for (const TrellisStep& step : plan.steps) kinds.insert(step.kind);
    expect_solved(coset, swept(coset, plan, context()), least);
  });
  EXPECT_EQ(kinds.size(), 5U);
}

TEST_P(CosetMethod, InformationSetsAgreeWithBruteForceAndNeverOverstateTheBound) {
  for_small_cosets([](const Coset& coset, Weight least, Random&) {
    Incumbent incumbent(coset);
    const Context on_isa = context();
    Workers workers(on_isa, "searching");
    InformationSets sets(coset);
    while (!incumbent.proved()) {
      sets.advance(incumbent, workers, 1);
      ASSERT_LE(incumbent.lower_bound(), least);
    }
    expect_solved(coset, incumbent, least);
  });
}

TEST_P(CosetMethod, LocalSearchFindsTheLightestWordOfSmallCodes) {
  for_small_cosets([](const Coset& coset, Weight least, Random&) {
    Incumbent incumbent(coset);
    LocalSearch search(coset);
    for (int turn = 0; turn < 10'000 && incumbent.weight() > least; ++turn)
      search.advance(incumbent, kernels_for(GetParam()), 10'000);
    expect_solved(coset, incumbent, least);
  });
}

TEST_P(CosetMethod, ScoresDoNotOverflowAtTheLimitOfEachWidth) {
  Random random(1);
  for (const Weight total : {32'767UL, 32'768UL, (1UL << 31) - 1, 1UL << 31}) {
    Coset coset = random_coset(random, 10, 40, 1);
    coset.weights[0] = total - 39;
    coset.word = rows_of(coset.code.rows)[0];
    EXPECT_EQ(swept(coset, transform_plan(coset.code.rows).value(), context()).weight(), 0U);
    EXPECT_EQ(swept(coset, random_trellis(coset, 10, random), context()).weight(), 0U);
  }
}

TEST_P(CosetMethod, MethodsAgreePastBruteForceAndKeepTheirWordOnAnyMachine) {
  Random random(2);
  const Context plain({.threads = 1}, Isa::portable);
  for (const auto& [dimension, length] : {std::pair{16UL, 1100UL}, {20UL, 300UL}, {24UL, 120UL}, {26UL, 60UL}}) {
    const Coset coset = random_coset(random, dimension, length, 1);
    const Incumbent expected = enumerated(coset, plain, 1 << 23);
    EXPECT_EQ(enumerated(coset, context(3), 1 << 23).word(), expected.word());
    for (const SweepPlan& plan : {transform_plan(coset.code.rows).value(), random_trellis(coset, 14, random)}) {
      const Incumbent incumbent = swept(coset, plan, context(3));
      expect_solved(coset, incumbent, expected.weight());
      EXPECT_EQ(incumbent.word(), swept(coset, plan, plain).word());
    }
  }
}

TEST(TrellisPlanner, MakesSoundPlansAndBounds) {
  for_small_cosets([](const Coset& coset, Weight least, Random&) {
    Incumbent incumbent(coset);
    std::optional<SweepPlan> plan;
    TrellisPlanner planner(coset, plan);
    for (int turn = 0; turn < 6; ++turn) planner.advance(incumbent);
    expect_sound(coset, incumbent, least);
    expect_solved(coset, swept(coset, plan.value(), Context()), least);
  });
}

TEST(TrellisPlanner, FindsTheNarrowTrellisOfAShuffledBandCode) {
  constexpr std::size_t kDimension = 100;
  constexpr std::size_t kBand = 9;
  Random random(3);
  std::vector<std::size_t> place = index_range(0, 2 * kDimension + kBand);
  random.shuffle(std::span(place));
  BitMatrix rows(kDimension, place.size());
  for (std::size_t row = 0; row < kDimension; ++row)
    for (const std::size_t offset : {0, 1, 3, 4, 7, 8, 10}) rows.set(row, place[2 * row + offset]);
  const std::vector<std::size_t> pivots = echelonize_reduced(rows, place.size(), Context()).pivots;
  const Coset coset{{rows, pivots}, random_vector(random, place.size()), std::vector<Weight>(place.size(), 1)};

  Incumbent incumbent(coset);
  std::optional<SweepPlan> plan;
  TrellisPlanner planner(coset, plan);
  for (int turn = 0; turn < 40; ++turn) planner.advance(incumbent);
  EXPECT_LT(plan.value().work(), 1 << 20);
}

TEST(CheckPacking, AddsUpFailedChecksThatShareNoColumn) {
  // Three pairs, each of which can only flip as a whole. The first two are uneven.
  Coset coset{{BitMatrix(3, 6), {0, 2, 4}}, {0b11'10'01}, {5, 7, 3, 2, 9, 9}};
  for (std::size_t column = 0; column < 6; ++column) coset.code.rows.set(column / 2, column);
  EXPECT_EQ(packing_bound(coset, coset.code.dual().rows), 5U + 2U);
}

TEST(CheckPacking, SeesPastAColumnThatIsInEveryCheck) {
  // Check i is column i and the hub, so the only other word is the complement.
  constexpr std::size_t kHub = 12;
  for (const Word word : {0b0'0000'0001'1111UL, 0b0'0011'1111'1111UL, 0b1'0000'0000'0111UL}) {
    Coset coset{{BitMatrix(1, kHub + 1), {kHub}}, {word}, std::vector<Weight>(kHub + 1, 1)};
    for (std::size_t column = 0; column <= kHub; ++column) coset.code.rows.set(0, column);
    EXPECT_EQ(packing_bound(coset, coset.code.dual().rows), brute_force_weight(coset));
  }
}

TEST(Incumbent, RoundsTheBoundUpToAWeightThatAWordCanHave) {
  Coset coset{{BitMatrix(1, 4), {0}}, {0b0111}, {3, 3, 3, 3}};
  for (std::size_t column = 0; column < 4; ++column) coset.code.rows.set(0, column);
  Incumbent incumbent(coset);
  EXPECT_EQ(incumbent.lower_bound(), 3U);
  incumbent.offer(BitVector{0b1000}, 3);
  EXPECT_TRUE(incumbent.proved());
}

}  // namespace
}  // namespace gridsmith::gf2::coset
