#pragma once

#include <string>

#include "gridsmith/knight.hpp"
#include "io/output.hpp"
#include "knight/solver/arrivals/route.hpp"
#include "puzzle/answer.hpp"

namespace gridsmith::knight {

/// As text, an answer that is not proved writes nothing.
void write_squares(const Answer& answer, Notation notation, io::Output& output);

void write_arrivals(const Grid<std::uint64_t>& arrivals, Notation notation, io::Output& output);

/// A stop for each second. Throws LimitError, before it writes, if those are too many.
void write_route(const Route& route, Notation notation, io::Output& output);

/// What to tell the user when the budget ran out.
[[nodiscard]] std::string describe_unproved(const Answer& answer);

}  // namespace gridsmith::knight
