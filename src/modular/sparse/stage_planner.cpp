#include "modular/sparse/stage_planner.hpp"

#include <algorithm>

namespace gridsmith::modular {

StagePlanner::StagePlanner(const Chase& chase, Meter& meter)
    : chase_(chase), meter_(meter), check_(chase.unknowns()), slot_of_(chase.variables()) {}

StagePlan StagePlanner::next(std::size_t lanes) {
  StagePlan plan{{step_, step_}, {seed_, seed_}, {check_, check_}, {}};
  while (!done() && !should_end(lanes, seed_ - plan.seeds.first, check_ - plan.checks.first)) take_step();
  plan.steps.end = step_;
  plan.seeds.end = seed_;
  plan.checks.end = check_;
  for (std::size_t check = plan.checks.first; check < check_; ++check) free_slot(static_cast<std::uint32_t>(check));
  for (const std::uint32_t owner : owners_)
    if (owner != Chase::kNever) plan.frontier.push_back(owner);
  return plan;
}

// Ending a stage costs a pass over the frontier, and saves the later steps one lane for each check.
bool StagePlanner::should_end(std::size_t inherited, std::size_t seeds, std::size_t checks) const {
  constexpr std::size_t kLeastChecks = 256;  // One panel of the elimination modulo 2.
  constexpr std::size_t kLeastSeeds = 1024;  // One strip of bits.
  if (checks < kLeastChecks && seeds < kLeastSeeds) return false;
  const std::size_t lanes = inherited + seeds;
  if (checks >= kLeastChecks + lanes) return true;
  const std::size_t seeds_to_come = chase_.seeds().size() - seed_;
  if (seeds_to_come <= lanes) return false;
  if (checks >= std::max(kLeastChecks, lanes / 3)) return true;
  // With so few variables left to depend on them, many of the lanes have probably died out.
  const std::size_t frontier = owners_.size() - free_slots_.size() - checks;
  return seeds >= std::max({kLeastSeeds, inherited, 4 * frontier});
}

void StagePlanner::take_step() {
  const std::span<const Seed> seeds = chase_.seeds();
  for (; seed_ < seeds.size() && seeds[seed_].step == step_; ++seed_) take_slot(seeds[seed_].variable);
  // The kernels store a sum only when they have read its terms, so it may take the slot of one.
  for (const std::uint32_t source : chase_.sources(step_))
    if (chase_.last_use(source) == step_) free_slot(source);
  const std::uint32_t variable = chase_.steps()[step_].variable;
  take_slot(variable);
  if (variable == check_) {
    ++check_;
  } else if (chase_.last_use(variable) == step_) {
    free_slot(variable);
  }
  if (++step_ % Chase::kStepsPerReport == 0) meter_.advance(chase_.work_of({step_ - Chase::kStepsPerReport, step_}));
}

void StagePlanner::take_slot(std::uint32_t variable) {
  if (free_slots_.empty()) {
    slot_of_[variable] = static_cast<std::uint32_t>(owners_.size());
    owners_.push_back(variable);
    return;
  }
  slot_of_[variable] = free_slots_.back();
  owners_[free_slots_.back()] = variable;
  free_slots_.pop_back();
}

void StagePlanner::free_slot(std::uint32_t variable) {
  owners_[slot_of_[variable]] = Chase::kNever;
  free_slots_.push_back(slot_of_[variable]);
}

}  // namespace gridsmith::modular
