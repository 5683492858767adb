#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/meter.hpp"
#include "modular/sparse/chase.hpp"

namespace gridsmith::modular {

/// A run of steps whose checks are eliminated together.
struct StagePlan {
  Interval steps;
  Interval seeds;
  /// The variables of its checks.
  Interval checks;
  /// The unknowns that are known by its end and that later steps need.
  std::vector<std::uint32_t> frontier;
};

/// Cuts a chase into stages, and gives each variable a slot for as long as it is needed, as a compiler does registers.
class StagePlanner {
 public:
  StagePlanner(const Chase& chase, Meter& meter);

  [[nodiscard]] bool done() const { return step_ == chase_.steps().size(); }
  /// Plans the next stage, which inherits `lanes` undecided seeds.
  [[nodiscard]] StagePlan next(std::size_t lanes);

  /// These two hold for every variable of the last stage planned, and of the frontier before it.
  [[nodiscard]] const std::uint32_t* slot_of() const { return slot_of_.data(); }
  [[nodiscard]] std::size_t slots() const { return owners_.size(); }

 private:
  void take_step();
  void take_slot(std::uint32_t variable);
  void free_slot(std::uint32_t variable);
  [[nodiscard]] bool should_end(std::size_t inherited, std::size_t seeds, std::size_t checks) const;

  const Chase& chase_;
  Meter& meter_;
  std::size_t step_ = 0;
  std::size_t seed_ = 0;
  std::size_t check_;
  std::vector<std::uint32_t> slot_of_;
  std::vector<std::uint32_t> owners_;  // Chase::kNever for a free slot.
  std::vector<std::uint32_t> free_slots_;
};

}  // namespace gridsmith::modular
