#include "knight/solver/proofs/progression.hpp"

#include <gtest/gtest.h>

#include <numeric>

#include "boards.hpp"
#include "knight/solver/proofs/congruence_table.hpp"

namespace gridsmith::knight::testing {
namespace {

TEST(KnightProgression, KeepsExactlyTheMultiples) {
  constexpr std::int64_t kHorizon = 40;
  for (std::int64_t first = -45; first <= kHorizon + 1; ++first) {
    for (std::uint64_t step = 0; step <= 14; ++step) {
      for (std::uint64_t period = 1; period <= 15; ++period) {
        const Progression times{first, step};
        const std::optional<Progression> kept = multiples_in(times, period, kHorizon);
        ASSERT_TRUE(!kept || kept->first <= kHorizon);
        for (std::int64_t second = -50; second <= kHorizon; ++second)
          ASSERT_EQ(kept && kept->contains(second),
                    times.contains(second) && second % static_cast<std::int64_t>(period) == 0)
              << first << ' ' << step << ' ' << period << ' ' << second;
      }
    }
  }
}

TEST(KnightProgression, FindsAPlantedMultipleWhenProductsOverflow) {
  Random random(5);
  for (int index = 0; index < 20'000; ++index) {
    const std::uint64_t period = random.between(1, kMaxPeriod >> random.below(50));
    const std::uint64_t planted = random.between(1, kMaxTime / period) * period;
    const std::uint64_t step = random.between(1, std::max<std::uint64_t>(planted >> random.below(50), 1));
    const auto first = static_cast<std::int64_t>(planted % step);
    const std::optional<Progression> kept = multiples_in({first, step}, period, kMaxTime);

    const __uint128_t lcm = __uint128_t{step} / std::gcd(step, period) * period;
    const auto earliest = static_cast<std::uint64_t>(planted % lcm);
    const Progression expected{static_cast<std::int64_t>(earliest),
                               earliest + lcm > kMaxTime ? Progression::kOnce : static_cast<std::uint64_t>(lcm)};
    ASSERT_TRUE(kept == expected) << first << ' ' << step << ' ' << period;
  }
}

TEST(KnightCongruenceTable, AgreesWithEuclidOnEveryPeriodAndResidue) {
  Random random(6);
  CongruenceTable table;
  const auto any_size = [&] { return random.between(0, kMaxTime >> random.below(60)); };
  for (std::uint32_t period = 1; period < CongruenceTable::kPeriods; ++period) {
    for (std::uint64_t residue = 0; residue < period; residue += kSanitized ? 7 : 1) {
      for (const std::int64_t sign : {1, -1}) {
        const std::uint64_t step = any_size() / period * period + residue;
        const std::int64_t one = sign * static_cast<std::int64_t>(any_size());
        const std::int64_t other = sign * static_cast<std::int64_t>(any_size());
        const Progression times{std::min(one, other), step};
        const std::int64_t horizon = std::max(one, other);
        const std::optional<Progression> expected = multiples_in(times, period, horizon);
        Progression kept = times;
        const bool lands = table.keep_multiples(kept, table.look_up(times, period), horizon);
        ASSERT_TRUE((lands ? std::optional(kept) : std::nullopt) == expected)
            << times.first << ' ' << step << ' ' << period << ' ' << horizon;
      }
    }
  }
}

}  // namespace
}  // namespace gridsmith::knight::testing
