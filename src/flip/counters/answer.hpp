#pragma once

#include <span>

#include "flip/answer.hpp"
#include "flip/counters/machine.hpp"

namespace gridsmith::flip {

/// As `write_answers` does for lights, and in the same layouts but the bitmap.
Proof write_machine_answers(std::span<const Machine> machines, const AnswerRequest& request, const Options& options,
                            io::Output& output);

/// The fewest presses of all the machines together, or nothing if one is impossible.
[[nodiscard]] std::optional<FewestReport> total_of(std::span<const Machine> machines, const Options& options);

}  // namespace gridsmith::flip
