#include <limits>
#include <tuple>

#include "gf2/coset/split/split_search.hpp"
#include "gf2/coset/sweep/sweep.hpp"
#include "oracle.hpp"
#include "support/isa.hpp"

namespace gridsmith::gf2::coset {
namespace {

constexpr Work kUnlimited = std::numeric_limits<Work>::infinity();
#ifdef GRIDSMITH_SANITIZED
constexpr int kRounds = 1;
#else
constexpr int kRounds = 4;
#endif

/// Two to five classes of any sizes, with any offsets, some of which are split again.
SplitPlan random_split(const std::vector<Weight>& weights, int depth, Random& random) {
  SplitPlan plan;
  if (weights.size() < 2 || depth == 0) return plan;
  std::vector<std::size_t> order = index_range(0, weights.size());
  random.shuffle(std::span(order));
  std::vector<std::vector<std::size_t>> classes(random.between(2, std::min<std::size_t>(5, order.size())));
  for (std::size_t place = 0; place < order.size(); ++place)
    classes[place < classes.size() ? place : random.below(classes.size())].push_back(order[place]);
  for (const std::vector<std::size_t>& columns : classes) {
    std::vector<Weight> own;
    for (const std::size_t column : columns) own.push_back(weights[column]);
    SplitPlan& of_class = plan.classes.emplace_back(random_split(own, random.chance(1, 4) ? depth - 1 : 0, random));
    of_class.columns = columns;
    of_class.offset = random.below(own.size() / 2 + 1) * own[0];
  }
  return plan;
}

/// Four classes that see a, b, a + b and a + Mb, where a and b are the two halves of the rows.
Coset four_class_coset(Random& random, std::size_t half, std::size_t class_length, Weight heaviest) {
  const std::size_t length = 4 * class_length;
  BitMatrix rows(2 * half, length);
  for (std::size_t column = 0; column < length; ++column) {
    const Word bits = random.between(1, low_bits(half));
    const std::array<Word, 4> on_first{bits, 0, bits, bits};
    const std::array<Word, 4> on_second{0, bits, bits, (bits << 1 | bits >> (half - 1)) & low_bits(half)};
    for (std::size_t row = 0; row < half; ++row) {
      rows.set(row, column, (on_first[column % 4] >> row & 1) != 0);
      rows.set(half + row, column, (on_second[column % 4] >> row & 1) != 0);
    }
  }
  const std::vector<std::size_t> pivots = echelonize_reduced(rows, length, Context()).pivots;
  Coset coset{{select_rows(rows, index_range(0, pivots.size())), pivots}, random_vector(random, length), {}};
  for (std::size_t column = 0; column < length; ++column) coset.weights.push_back(random.between(1, heaviest));
  coset.origins = index_range(0, length);
  return coset;
}

SplitPlan plan_by_column_modulo_four(const Coset& coset) {
  return plan_split(coset, {[](std::size_t bit) { return bit % 4; }}, kUnlimited).value();
}

Incumbent split_to_the_end(const Coset& coset, const SplitPlan& plan, const Context& context, Weight least,
                           Work allowed = kUnlimited) {
  Incumbent incumbent(coset);
  Workers workers(context, "searching");
  SplitSearch search(coset, plan, context);
  for (; !incumbent.proved(); allowed *= 2) {
    search.advance(incumbent, workers, allowed);
    EXPECT_LE(incumbent.lower_bound(), least);
  }
  EXPECT_EQ(incumbent.weight(), least);
  EXPECT_EQ(plain_weight(coset, incumbent.word()), least);
  EXPECT_TRUE(differ_by_span(incumbent.word(), coset.word, rows_of(coset.code.rows)));
  return incumbent;
}

Weight weight_by_sweep(const Coset& coset) {
  Incumbent incumbent(coset);
  const Context plain;
  Workers workers(plain, "searching");
  Sweep sweep(coset, transform_plan(coset.code.rows).value());
  while (!incumbent.proved()) sweep.advance(incumbent, workers);
  return incumbent.weight();
}

std::vector<ListedWord> plain_list(const Coset& coset, Weight radius) {
  std::vector<ListedWord> words;
  BitVector word = coset.word;
  for (std::uint64_t count = 0; count >> coset.code.dimension() == 0; ++count) {
    if (count != 0) xor_into(word, coset.code.rows.row(static_cast<std::size_t>(std::countr_zero(count))));
    const Weight weight = plain_weight(coset, word);
    if (weight <= radius) words.push_back({count ^ count >> 1, static_cast<std::uint32_t>(weight)});
  }
  std::ranges::sort(words, {}, [](const ListedWord& listed) { return std::pair(listed.weight, listed.sum); });
  return words;
}

/// Calls `check(coset, random)` at lengths round the word boundaries, with scores of 16 and 32 bits.
template <typename Check>
void for_cosets_to_split(Check check) {
  Random random(11);
  for (int round = 0; round < kRounds; ++round)
    for (std::size_t dimension = 1; dimension <= 11; ++dimension)
      for (const std::size_t length : {dimension + 1, 2 * dimension + 1, 4 * dimension, 64UL, 129UL, 400UL})
        for (const Weight heaviest : {1UL, 3UL, 50'000UL}) {
          SCOPED_TRACE(::testing::Message() << dimension << " x " << length << ", weights to " << heaviest);
          check(random_coset(random, dimension, length, heaviest), random);
        }
}

class CosetSplit : public testing::IsaTest {};
GRIDSMITH_ON_EVERY_ISA(CosetSplit);

TEST_P(CosetSplit, AgreesWithBruteForceOnAnyClassesAndAfterTurnsAreGivenUp) {
  for_cosets_to_split([](const Coset& coset, Random& random) {
    const SplitPlan plan = random_split(coset.weights, 3, random);
    split_to_the_end(coset, plan, context(), brute_force_weight(coset), random.chance(1, 2) ? kUnlimited : 100);
  });
}

TEST_P(CosetSplit, ListsTheSameWordsAsBruteForce) {
  for_cosets_to_split([](const Coset& coset, Random& random) {
    SplitPlan plan = random_split(coset.weights, static_cast<int>(random.below(3)), random);
    plan.columns = index_range(0, coset.code.length());
    const Context on_isa = context();
    Workers workers(on_isa, "searching");
    Allowance allowance{workers, kUnlimited};
    ListDecoder decoder(coset, plan, context());
    ASSERT_TRUE(decoder.find_least_weight(allowance));
    const Weight least = decoder.next_weight(0);
    ASSERT_EQ(least, brute_force_weight(coset));
    for (const Weight radius : {least, least + random.below(3 * coset.deviation() + 2)}) {
      const Words words = decoder.words_within(radius, allowance).value();
      ASSERT_TRUE(std::ranges::equal(words, plain_list(decoder.coset(), radius))) << "radius " << radius;
    }
  });
}

TEST_P(CosetSplit, AgreesWithASweepPastBruteForceAndKeepsItsWordOnAnyMachine) {
  Random random(12);
  for (int round = 0; round < kRounds; ++round)
    for (const std::size_t class_length : {20, 64, 65, 248, 249, 700})
      for (const Weight heaviest : {1, 5, 400}) {
        SCOPED_TRACE(::testing::Message() << "classes of " << class_length << ", weights to " << heaviest);
        const Coset coset = four_class_coset(random, 11, class_length, heaviest);
        const SplitPlan plan = plan_by_column_modulo_four(coset);
        const Weight least = weight_by_sweep(coset);
        const Incumbent plain = split_to_the_end(coset, plan, Context({.threads = 1}, Isa::portable), least);
        ASSERT_EQ(split_to_the_end(coset, plan, context(3), least).word(), plain.word());
      }
}

// The word is so light on each class that it lies on the edge of a range of floors, and is the only one that light.
TEST_P(CosetSplit, FindsAPlantedWordHoweverItsWeightIsShared) {
  Random random(13);
  for (int board = 0; board < 20 * kRounds; ++board) {
    Coset coset = four_class_coset(random, 16, 300, 1);
    coset.word.assign(coset.word.size(), 0);
    for (std::size_t index = 0; index < 4; ++index)
      for (std::uint64_t ones = random.between(100, 102); ones != 0; --ones) set_bit(coset.word, 4 * ones + index);
    const Weight planted = count_bits(coset.word);
    for (const BitVector& row : rows_of(coset.code.rows))
      if (random.chance(1, 2)) xor_into(coset.word, row);
    split_to_the_end(coset, plan_by_column_modulo_four(coset), context(), planted);
  }
}

TEST(SplitPlan, TakesAboutTheSquareRootOfASweepAndNothingForACodeWithoutStructure) {
  Random random(14);
  const Coset coset = four_class_coset(random, 20, 500, 1);
  const SplitPlan plan = plan_by_column_modulo_four(coset);
  EXPECT_EQ(plan.classes.size(), 4U);
  EXPECT_LT(plan.work, 0x1p28);
  EXPECT_FALSE(plan_split(coset, {}, kUnlimited).has_value());
}

TEST(SplitSearch, GivesUpForGoodOnAListThatIsTooLong) {
  // Half of all the words of each class are within 60 of its lightest, and a deviation is some 50,000.
  Random random(15);
  Coset coset = four_class_coset(random, 26, 60, 1);
  SplitPlan plan{std::vector<SplitPlan>(4)};
  for (std::size_t column = 0; column < coset.weights.size(); ++column)
    plan.classes[column % 4].columns.push_back(column);
  std::fill_n(coset.weights.begin(), 4, 100'000);
  Incumbent incumbent(coset);
  const Context plain;
  Workers workers(plain, "searching");
  EXPECT_EQ(SplitSearch(coset, plan, Context()).advance(incumbent, workers, 0x1p40), kUnlimited);
  EXPECT_FALSE(incumbent.proved());
}

}  // namespace
}  // namespace gridsmith::gf2::coset
