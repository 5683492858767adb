#pragma once

#include <vector>

#include "contest/verdict.hpp"
#include "gridsmith/flip.hpp"
#include "puzzle/request.hpp"

namespace gridsmith::flip {

/// Judges presses or "Impossible", following --fewest, --explain and --output-format.
/// `legal_presses`, if given, receives the output's presses up to the first illegal one.
[[nodiscard]] contest::Verdict check(const Problem& problem, const Request& request, const Submission& submission,
                                     std::vector<Cell>* legal_presses = nullptr);

/// Judges an answer to --nullity.
[[nodiscard]] contest::Verdict check_nullity(const Request& request, const Submission& submission);

}  // namespace gridsmith::flip
