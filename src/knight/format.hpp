#pragma once

#include <string>

#include "gridsmith/knight.hpp"
#include "puzzle/request.hpp"

namespace gridsmith::knight {

/// Reads the input and applies --time, --start and --leap.
[[nodiscard]] Problem read_problem(const Request& request);

/// What to tell the user when the budget ran out.
[[nodiscard]] std::string describe_unproved(const Answer& answer);

}  // namespace gridsmith::knight
