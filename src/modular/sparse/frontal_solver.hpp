#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "modular/sparse/stages.hpp"

namespace gridsmith::modular {

/// A factored system modulo a prime power. modular/factored_system.hpp describes the calls.
/// Defined for BitRing and ByteRing.
template <typename Ring>
class FrontalSolver {
 public:
  FrontalSolver(const Equations& equations, Modulus modulus, const Context& context);

  [[nodiscard]] const Modulus& modulus() const { return ring_.modulus(); }

  /// Appends to `syndrome` if there is one, and then solves even a system that has no solution.
  [[nodiscard]] std::optional<Bytes> solve(std::span<const std::uint8_t> right_side, Bytes* syndrome,
                                           Meter& meter) const;
  [[nodiscard]] std::optional<Bytes> refute(std::span<const std::uint8_t> right_side, Meter& meter) const;
  [[nodiscard]] std::vector<unsigned> orders() const;
  [[nodiscard]] std::vector<Generator> generators(std::size_t kept_unknowns, const Context& context) const;

 private:
  using Matrix = typename Ring::Matrix;

  struct Place {
    std::size_t stage;
    std::size_t row;
  };
  /// The constant term of each row of each stage, and the first row that these make false.
  struct Constants {
    std::vector<Bytes> of_stage;
    std::optional<Place> contradiction;
  };
  /// What sets one generator going: a value for one lane, and 0 for every other choice.
  struct Start {
    std::size_t stage;
    std::uint32_t variable;
    std::uint8_t value;
    unsigned order;
  };

  [[nodiscard]] unsigned divisor_of(const Stage<Ring>& stage, std::size_t row) const;
  [[nodiscard]] Constants run_forwards(std::span<const std::uint8_t> right_side, Bytes& values, Bytes* syndrome,
                                       Meter& meter) const;
  void move_frontier(const Stage<Ring>& stage, const Bytes& constants, Bytes& values) const;
  void decide_seeds(const Stage<Ring>& stage, std::span<const std::uint8_t> constants, Bytes& values) const;
  [[nodiscard]] std::vector<Start> starts() const;
  [[nodiscard]] Generator generator(const Start& start, std::size_t kept_unknowns, Bytes& values) const;

  Ring ring_;
  Chase chase_;
  std::vector<Stage<Ring>> stages_;
};

}  // namespace gridsmith::modular
