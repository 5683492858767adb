#pragma once

#include "core/workers.hpp"
#include "modular/coset/incumbent.hpp"

namespace gridsmith::modular {

/// A sweep of more members than this would take hours.
inline constexpr double kMostSweptMembers = 0x1p44;

/// Weighs every member, and so settles `incumbent`. A member costs O(K log_K(length) / 32) operations modulo K.
/// If the budget runs out, it throws BudgetError and leaves the lightest member that it met.
void sweep(const Coset& coset, Incumbent& incumbent, Workers& workers);

[[nodiscard]] double work_of_sweep(const Coset& coset);

}  // namespace gridsmith::modular
