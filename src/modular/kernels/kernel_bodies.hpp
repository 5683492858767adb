#pragma once

// A kernel file includes this inside its target region, after kernels.hpp, which brings every standard header needed.
#include "modular/kernels/strip_sums.hpp"

namespace gridsmith::modular {

/// The kernels, written once for any vector width.
template <typename Simd>
class KernelBodies {
 public:
  static constexpr Kernels all() {
    return {chase_bits,
            chase_bytes,
            add_combination,
            dot,
            add_and_weigh,
            sweep_kernels<std::uint16_t>(),
            sweep_kernels<std::uint32_t>()};
  }

 private:
  using Octets = typename Simd::Octets;
  using Words = typename Simd::Words;
  using Narrow = NarrowSum<Simd>;
  using Wide = WideSum<Simd>;

  template <typename Cost>
  static constexpr SweepKernels<Cost> sweep_kernels() {
    return {fold<Cost>, least<Cost>};
  }

  template <typename Sum>
  static void chase_by(const StripChase& chase, unsigned modulus) {
    const auto [steps, first_term, sources, factors, slot_of, slots] = chase;
    Sum sum(modulus);
    std::size_t term = first_term;
    for (const Step step : steps) {
      sum.clear();
      while (term < step.end) {
        const std::size_t pause = term + std::min<std::size_t>(step.end - term, sum.capacity());
        for (; term < pause; ++term) sum.add(slots + slot_of[sources[term]] * kStripBytes, factors[term]);
        sum.reduce();
      }
      sum.store(slots + slot_of[step.variable] * kStripBytes);
    }
  }
  static void chase_bits(const StripChase& chase) { chase_by<BitSum<Simd>>(chase, 2); }
  static void chase_bytes(const StripChase& chase, unsigned modulus) {
    if (modulus <= Narrow::kLargestModulus) return chase_by<Narrow>(chase, modulus);
    chase_by<Wide>(chase, modulus);
  }

  template <typename Sum>
  static void combine_by(std::span<std::uint8_t> target, const std::uint8_t* sources, std::size_t stride,
                         std::span<const std::uint8_t> factors, unsigned modulus) {
    Sum sum(modulus);
    for (std::size_t first = 0; first < target.size(); first += kStripBytes) {
      sum.clear();
      sum.add(&target[first], 1);
      for (std::size_t term = 0; term < factors.size();) {
        const std::size_t pause = std::min(factors.size(), term + sum.capacity());
        for (; term < pause; ++term) sum.add(sources + first + term * stride, factors[term]);
        sum.reduce();
      }
      sum.store(&target[first]);
    }
  }
  static void add_combination(std::span<std::uint8_t> target, const std::uint8_t* sources, std::size_t stride,
                              std::span<const std::uint8_t> factors, unsigned modulus) {
    if (modulus <= Narrow::kLargestModulus) return combine_by<Narrow>(target, sources, stride, factors, modulus);
    combine_by<Wide>(target, sources, stride, factors, modulus);
  }

  static std::uint64_t dot(const std::uint8_t* left, const std::uint8_t* right, std::size_t length) {
    constexpr std::size_t kTermsIn31Bits = 1 << 15;
    std::uint64_t total = 0;
    for (std::size_t first = 0; first < length; first += kTermsIn31Bits) {
      const std::size_t end = std::min(length, first + kTermsIn31Bits);
      std::int32_t part = 0;
      for (std::size_t index = first; index < end; ++index) part += left[index] * right[index];
      total += static_cast<std::uint64_t>(part);
    }
    return total;
  }

  static std::uint64_t add_and_weigh(std::uint8_t* sum, const std::uint8_t* left, const std::uint8_t* right,
                                     std::size_t length, unsigned modulus) {
    const Octets moduli = Octets{} + static_cast<std::uint8_t>(modulus);
    Words totals{};
    for (std::size_t part = 0; part < length / sizeof(Octets); ++part) {
      const Octets first = reinterpret_cast<const Octets*>(left)[part];
      const Octets room = moduli - reinterpret_cast<const Octets*>(right)[part];
      const Octets residues = first - room + (first < room ? moduli : Octets{});
      reinterpret_cast<Octets*>(sum)[part] = residues;
      totals += Simd::add_octets(residues);
    }
    std::uint64_t total = 0;
    for (std::size_t lane = 0; lane < sizeof(Words) / sizeof total; ++lane) total += totals[lane];
    return total;
  }

  /// One entry of a table of costs.
  template <typename Cost>
  struct Entry {
    typedef Cost Vector __attribute__((vector_size(sizeof(Octets)), may_alias));
    static constexpr std::size_t kParts = kSweepLanes * sizeof(Cost) / sizeof(Octets);

    Vector parts[kParts];
  };

  [[gnu::always_inline]] static unsigned wrapped(unsigned place, unsigned size) {
    return std::min(place, place - size);
  }

  [[gnu::always_inline]] static unsigned take_offset(Fold& fold, unsigned choice) {
    const unsigned offset = choice == 0 ? 0 : fold.offset;
    fold.offset = static_cast<std::uint8_t>(wrapped(offset + fold.slope, fold.source_size));
    return offset;
  }

  template <typename Cost>
  static void fold(std::span<Fold> folds, const Cost* source, Cost* target, unsigned choice) {
    for (Fold& each : folds) {
      const Fold now = each;
      unsigned place = take_offset(each, choice);
      const auto* from = reinterpret_cast<const Entry<Cost>*>(source) + now.source;
      auto* to = reinterpret_cast<Entry<Cost>*>(target) + now.target;
      for (const auto* end = to + now.target_size; to != end; ++to) {
        for (std::size_t part = 0; part < Entry<Cost>::kParts; ++part)
          to->parts[part] = now.first ? from[place].parts[part] : from[place].parts[part] + to->parts[part];
        place = wrapped(place + now.stride, now.source_size);
      }
    }
  }

  template <typename Cost>
  static Cost least(std::span<Fold> folds, const Cost* source, unsigned choices) {
    using Vector = typename Entry<Cost>::Vector;
    Vector lowest = ~Vector{};
    for (unsigned choice = 0; choice < choices; ++choice) {
      Entry<Cost> total{};
      for (Fold& each : folds) {
        const auto* from = reinterpret_cast<const Entry<Cost>*>(source) + each.source + take_offset(each, choice);
        for (std::size_t part = 0; part < Entry<Cost>::kParts; ++part) total.parts[part] += from->parts[part];
      }
      for (std::size_t part = 0; part < Entry<Cost>::kParts; ++part)
        lowest = total.parts[part] < lowest ? total.parts[part] : lowest;
    }
    Cost lanes[sizeof(Vector) / sizeof(Cost)];
    std::memcpy(lanes, &lowest, sizeof lanes);
    Cost result = lanes[0];
    for (const Cost lane : lanes) result = lane < result ? lane : result;
    return result;
  }
};

}  // namespace gridsmith::modular
