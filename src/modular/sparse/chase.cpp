#include "modular/sparse/chase.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace gridsmith::modular {

class Chase::Peeler {
 public:
  explicit Peeler(Chase& chase) : chase_(chase) {
    const Modulus& modulus = chase.modulus_;
    for (unsigned coefficient = 0; coefficient < residue_.size(); ++coefficient) {
      residue_[coefficient] = modulus.reduce(coefficient);
      is_unit_[coefficient] = coefficient % modulus.prime() != 0;
    }
  }

  void add(std::uint32_t label, std::span<const Term> terms) {
    const Modulus modulus = chase_.modulus_;
    const auto step = static_cast<std::uint32_t>(chase_.steps_.size());
    std::uint32_t* const last_use = chase_.last_use_.data();
    const Term* pivot = nullptr;
    for (auto term = terms.rbegin(); term != terms.rend() && pivot == nullptr; ++term)
      if (last_use[term->unknown] == kNever && is_unit_[term->coefficient]) pivot = &*term;

    const std::uint8_t scale = pivot != nullptr ? inverse(pivot->coefficient) : modulus.negate(1);
    const std::uint8_t multiplier = modulus.negate(scale);
    for (const Term& term : terms) {
      const std::uint8_t residue = residue_[term.coefficient];
      if (residue == 0) continue;
      const bool is_new = std::exchange(last_use[term.unknown], step) == kNever;
      if (&term == pivot) continue;
      if (is_new) chase_.seeds_.push_back({term.unknown, step});
      chase_.sources_.push_back(term.unknown);
      chase_.factors_.push_back(residue == 1 ? multiplier : modulus.multiply(residue, multiplier));
    }
    const std::size_t variable = pivot != nullptr ? pivot->unknown : chase_.unknowns() + chase_.checks_++;
    chase_.steps_.push_back({static_cast<std::uint32_t>(variable), static_cast<std::uint32_t>(chase_.sources_.size())});
    chase_.labels_.push_back(label);
    chase_.scales_.push_back(scale);
  }

 private:
  std::uint8_t inverse(std::uint8_t unit) {
    if (inverse_[unit] == 0) inverse_[unit] = chase_.modulus_.normaliser(residue_[unit]);
    return inverse_[unit];
  }

  Chase& chase_;
  std::array<std::uint8_t, 256> residue_;
  std::array<bool, 256> is_unit_;
  std::array<std::uint8_t, 256> inverse_{};  // 0 until it is needed.
};

namespace {

template <typename Value>
void reserve_large(std::vector<Value>& values, double count) {
  values.reserve(static_cast<std::size_t>(count));
  prefer_huge_pages(values.data(), values.capacity() * sizeof(Value));
}

}  // namespace

// A term has a source and a factor; a step, itself, a label and a scale; an unknown, a last use, a slot and a value.
double Chase::bytes_for(const Equations& equations) {
  return 5 * equations.terms + 13 * equations.count + 9 * static_cast<double>(equations.unknowns);
}

Chase::Chase(const Equations& equations, Modulus modulus, const Context& context)
    : modulus_(modulus), bytes_(bytes_for(equations)) {
  last_use_.assign(equations.unknowns, kNever);
  reserve_large(steps_, equations.count);
  reserve_large(labels_, equations.count);
  reserve_large(scales_, equations.count);
  reserve_large(sources_, equations.terms);
  reserve_large(factors_, equations.terms);

  constexpr std::size_t kWorkOfTerm = 8;
  Peeler peeler(*this);
  Meter meter(context, "peeling", kWorkOfTerm * equations.terms);
  std::size_t unreported = 0;
  equations.for_each([&](std::uint32_t label, std::span<const Term> terms) {
    peeler.add(label, terms);
    constexpr std::size_t kTermsPerReport = 1 << 16;
    if ((unreported += terms.size()) >= kTermsPerReport) meter.advance(kWorkOfTerm * std::exchange(unreported, 0));
  });
}

void Chase::run(Interval steps, std::span<const std::uint8_t> right_side, std::span<std::uint8_t> values) const {
  // A store of a byte could alias any member, so the loop works on copies.
  const Modulus modulus = modulus_;
  const Step* const program = steps_.data();
  const std::uint32_t* const labels = labels_.data();
  const std::uint8_t* const scales = scales_.data();
  const std::uint32_t* const sources = sources_.data();
  const std::uint8_t* const factors = factors_.data();
  std::size_t term = first_term(steps.first);
  for (std::size_t step = steps.first; step < steps.end; ++step) {
    std::uint64_t sum = right_side.empty() ? 0U : unsigned{scales[step]} * right_side[labels[step]];
    for (const std::size_t end = program[step].end; term < end; ++term)
      sum += unsigned{factors[term]} * values[sources[term]];
    values[program[step].variable] = modulus.reduce(sum);
  }
}

void Chase::run(Interval steps, std::span<const std::uint8_t> right_side, std::span<std::uint8_t> values,
                Meter& meter) const {
  for (std::size_t first = steps.first; first < steps.end; first += kStepsPerReport) {
    const Interval part{first, std::min(steps.end, first + kStepsPerReport)};
    run(part, right_side, values);
    meter.advance(work_of(part));
  }
}

void Chase::run_backwards(Interval steps, std::span<std::uint8_t> weights, std::span<std::uint8_t> label_weights,
                          Meter& meter) const {
  for (std::size_t step = steps.end; step-- > steps.first;) {
    if ((step + 1) % kStepsPerReport == 0) meter.advance(work_of({step + 1 - kStepsPerReport, step + 1}));
    const unsigned weight = weights[steps_[step].variable];
    if (weight == 0) continue;
    label_weights[labels_[step]] = modulus_.reduce(label_weights[labels_[step]] + weight * scales_[step]);
    for (std::size_t term = first_term(step); term < steps_[step].end; ++term)
      weights[sources_[term]] = modulus_.reduce(weights[sources_[term]] + weight * factors_[term]);
  }
}

StripChase Chase::on_strips(Interval steps, const std::uint32_t* slot_of, std::uint8_t* slots) const {
  return {std::span(steps_).subspan(steps.first, steps.end - steps.first),
          first_term(steps.first),
          sources_.data(),
          factors_.data(),
          slot_of,
          slots};
}

}  // namespace gridsmith::modular
