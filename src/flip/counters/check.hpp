#pragma once

#include <span>

#include "flip/check.hpp"
#include "flip/counters/machine.hpp"

namespace gridsmith::flip {

/// Judges the answers for machines, which follow one another. Presses are replayed by plain adding. "Impossible" has no
/// short proof, so it and the fewest presses are compared with the solver's, unless the jury's answer refutes them.
[[nodiscard]] contest::Verdict check_machines(std::span<const Machine> machines, const Expectation& expected,
                                              const Submission& submission, const Options& options);

}  // namespace gridsmith::flip
