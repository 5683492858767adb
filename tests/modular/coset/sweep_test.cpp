// The sweep against weighing each member.
#include "modular/coset/sweep.hpp"

#include <set>
#include <string>

#include "core/random.hpp"
#include "modular/coset/binary_ties.hpp"
#include "support/isa.hpp"

namespace gridsmith::modular {
namespace {

class Sweep : public testing::IsaTest {
 protected:
  /// The first positions make the generators independent. Each later one has `copies` that move with it.
  void check(unsigned modulus, const std::vector<unsigned>& orders, std::size_t columns, std::size_t copies = 1) {
    Bytes word;
    std::vector<Generator> generators;
    for (const unsigned order : orders) {
      generators.push_back(
          {{{static_cast<std::uint32_t>(word.size()), static_cast<std::uint8_t>(modulus / order)}}, order});
      word.push_back(random_.below(modulus));
    }
    for (std::size_t column = 0; column < columns; ++column) {
      for (Generator& generator : generators) {
        const auto value = static_cast<std::uint8_t>(random_.below(generator.order) * (modulus / generator.order));
        for (std::size_t copy = 0; copy < copies && value != 0; ++copy)
          generator.entries.push_back({static_cast<std::uint32_t>(word.size() + copy), value});
      }
      word.insert(word.end(), copies, random_.below(modulus));
    }
    check(Coset(word, whole_piece(word.size(), generators), RowArithmetic(Modulus(modulus), GetParam())));
  }

 private:
  static std::multiset<std::string> as_set(const std::vector<Bytes>& words) {
    std::multiset<std::string> set;
    for (const Bytes& word : words) set.emplace(word.begin(), word.end());
    return set;
  }

  static void check(const Coset& coset) {
    const Context three_threads = context(3);
    Workers workers(three_threads, "sweeping");
    const Wanted every_tie{.ties = true, .kept = 1000};
    Incumbent plain(coset.word.row(0), every_tie);
    for_each_member(coset, workers.meter(), [&](auto member, Weight weight) { plain.meet(member, weight); });

    Incumbent one(coset.word.row(0), {});
    sweep(coset, one, workers);
    EXPECT_EQ(one.weight, plain.weight);
    EXPECT_EQ(weight_of(one.word), plain.weight);
    Incumbent all(coset.word.row(0), every_tie);
    sweep(coset, all, workers);
    EXPECT_EQ(all.ties, plain.ties);
    EXPECT_TRUE(as_set(all.tied) == as_set(plain.tied));
    if (coset.arithmetic.modulus().value() != 2) return;

    const gf2::coset::Partitions none;
    Incumbent in_bits(coset.word.row(0), every_tie);
    BinaryTies(coset, none, three_threads).settle(in_bits, workers);
    EXPECT_TRUE(in_bits.settled());
    EXPECT_EQ(in_bits.ties, plain.ties);
    EXPECT_TRUE(as_set(in_bits.tied) == as_set(plain.tied));
  }

  Random random_{1};
};
GRIDSMITH_ON_EVERY_ISA(Sweep);

TEST_P(Sweep, WeighsShortTablesInLanes) {
  for (const std::size_t columns : {2, 50}) {
    check(3, std::vector<unsigned>(9, 3), columns);
    check(12, {2, 4, 3, 3, 4, 2, 3, 4}, columns);
    check(255, {3, 5, 17, 3, 5, 17}, columns);
  }
  check(251, {251, 251}, 20, 30);
}

// With few columns, the lists in bits come from a split.
TEST_P(Sweep, AgreesWithTheListsInBits) {
  for (const std::size_t columns : {3, 12, 40, 130})
    for (const std::size_t generators : {5, 11, 16, 20})
      check(2, std::vector<unsigned>(generators, 2), columns, 1 + columns % 3);
}

TEST_P(Sweep, WeighsLongTables) {
  for (const std::size_t columns : {1, 60}) {
    for (const unsigned order : {37, 47, 49, 64}) check(order, {order, order, order}, columns);
    for (const unsigned order : {67, 83, 97, 127}) check(2 * order, {2, order, order, 2}, columns);
    check(81, {9, 81, 81, 3}, columns);
    check(128, {128, 64, 8, 2}, columns);
    check(169, {169, 169, 13}, columns);
    check(243, {243, 243, 3}, columns);
  }
}

TEST_P(Sweep, WeighsLongTablesOverSeveralPassesAndLevels) {
  check(127, {127, 127, 127}, 200);
  check(74, {37, 37, 2, 2, 2, 2, 2, 2, 2, 2}, 50);
  check(37, {37, 37, 37, 37}, 20);
}

TEST_P(Sweep, WeighsCostsThatPassSixteenBits) {
  for (int round = 0; round < 3; ++round) check(254, {127, 127, 2, 2}, 30, 40);
}

}  // namespace
}  // namespace gridsmith::modular
