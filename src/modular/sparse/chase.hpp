#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "core/meter.hpp"
#include "modular/equations.hpp"
#include "modular/kernels/kernels.hpp"

namespace gridsmith::modular {

/// A run of steps, or of seeds.
struct Interval {
  std::size_t first = 0;
  std::size_t end = 0;
};

/// An unknown that no equation could be solved for when it was first needed.
struct Seed {
  std::uint32_t variable;
  std::uint32_t step;
};

/// Equations modulo a prime power, peeled into a program with one step for each. A step either settles an unknown from
/// earlier ones, or is a check: it gives a variable of its own the equation's residual, which must come out as 0.
/// The variables are the unknowns, and then those of the checks.
class Chase {
 public:
  static constexpr std::uint32_t kNever = std::numeric_limits<std::uint32_t>::max();
  static constexpr std::size_t kStepsPerReport = 1024;

  /// The terms, and the equations and unknowns together, must be fewer than kNever.
  Chase(const Equations& equations, Modulus modulus, const Context& context);

  [[nodiscard]] static double bytes_for(const Equations& equations);

  [[nodiscard]] std::size_t unknowns() const { return last_use_.size(); }
  [[nodiscard]] std::size_t checks() const { return checks_; }
  [[nodiscard]] std::size_t variables() const { return unknowns() + checks_; }
  [[nodiscard]] std::span<const Step> steps() const { return steps_; }
  [[nodiscard]] std::span<const Seed> seeds() const { return seeds_; }
  [[nodiscard]] double bytes() const { return bytes_; }

  [[nodiscard]] std::size_t first_term(std::size_t step) const { return step == 0 ? 0 : steps_[step - 1].end; }
  [[nodiscard]] std::size_t terms_in(Interval steps) const { return first_term(steps.end) - first_term(steps.first); }
  /// Of one pass, for a meter. A term is often a miss in the cache.
  [[nodiscard]] std::uint64_t work_of(Interval steps) const {
    return 8 * std::uint64_t{terms_in(steps) + steps.end - steps.first};
  }
  [[nodiscard]] std::span<const std::uint32_t> sources(std::size_t step) const {
    return std::span(sources_).subspan(first_term(step), terms_in({step, step + 1}));
  }
  /// The last step whose equation holds this unknown, or kNever.
  [[nodiscard]] std::uint32_t last_use(std::size_t unknown) const { return last_use_[unknown]; }

  /// Sets the variables of some steps. An empty `right_side` is all zeros; any other may hold any bytes.
  void run(Interval steps, std::span<const std::uint8_t> right_side, std::span<std::uint8_t> values) const;
  void run(Interval steps, std::span<const std::uint8_t> right_side, std::span<std::uint8_t> values,
           Meter& meter) const;
  /// The transpose of `run`. Given a weight for each variable, it moves those of the steps onto the earlier variables
  /// and the right-hand sides that they come from.
  void run_backwards(Interval steps, std::span<std::uint8_t> weights, std::span<std::uint8_t> label_weights,
                     Meter& meter) const;
  /// The homogeneous steps, for a kernel.
  [[nodiscard]] StripChase on_strips(Interval steps, const std::uint32_t* slot_of, std::uint8_t* slots) const;

 private:
  class Peeler;

  Modulus modulus_;
  double bytes_;
  std::size_t checks_ = 0;
  // variable = scale * right_side[label] + the sum of factor * source.
  std::vector<Step> steps_;
  std::vector<std::uint32_t> labels_;
  Bytes scales_;
  std::vector<std::uint32_t> sources_;
  Bytes factors_;
  std::vector<Seed> seeds_;
  std::vector<std::uint32_t> last_use_;
};

}  // namespace gridsmith::modular
