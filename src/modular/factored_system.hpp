#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <variant>
#include <vector>

#include "core/context.hpp"
#include "modular/sparse/frontal_solver.hpp"

namespace gridsmith::modular {

/// A sparse system modulo 2..255, factored for each prime power. No result depends on the threads or the instruction
/// set, and any number of threads may use it at once. A right-hand side has a residue for each label.
class FactoredSystem {
 public:
  /// Throws LimitError if it would not fit in memory, and BudgetError if the budget runs out.
  FactoredSystem(const Equations& equations, Modulus modulus, const Context& context);

  /// The part of that refusal that needs no look at the equations. Time O(1).
  static void require_room(const Equations& equations, Modulus modulus);

  /// A value for each unknown, or nothing if there is no solution.
  [[nodiscard]] std::optional<Bytes> solve(std::span<const std::uint8_t> right_side, const Context& context) const;
  /// For a system with no solution: a weight for each label, such that the weighted sum of the equations has no term
  /// left, but a right-hand side that is not 0.
  [[nodiscard]] Bytes refute(std::span<const std::uint8_t> right_side, const Context& context) const;

  struct Attempt {
    Bytes values;
    /// All zeros exactly when `values` is a solution.
    Bytes syndrome;
  };
  /// As `solve`, but for any right-hand side. If `is_linear`, both parts are linear in it.
  [[nodiscard]] Attempt attempt(std::span<const std::uint8_t> right_side, const Context& context) const;
  /// False only if solving takes a division by a factor of the modulus.
  [[nodiscard]] bool is_linear() const;

  /// Those of the generators, whose product is the number of solutions.
  [[nodiscard]] std::vector<unsigned> orders() const;
  /// They hold only the first `kept_unknowns`, which must determine the others.
  [[nodiscard]] std::vector<Generator> generators(std::size_t kept_unknowns, const Context& context) const;

 private:
  struct Part {
    std::variant<FrontalSolver<BitRing>, FrontalSolver<ByteRing>> solver;
    Modulus prime_power;
    std::uint8_t idempotent;
  };

  [[nodiscard]] std::optional<Bytes> solve(std::span<const std::uint8_t> right_side, Bytes* syndrome,
                                           const Context& context) const;
  void lift(std::span<std::uint8_t> residues, const Part& part) const;

  Modulus modulus_;
  std::vector<Part> parts_;
};

}  // namespace gridsmith::modular
