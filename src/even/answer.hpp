#pragma once

#include "gridsmith/even.hpp"
#include "io/output.hpp"
#include "puzzle/answer.hpp"
#include "puzzle/fewest_report.hpp"
#include "puzzle/input.hpp"

namespace gridsmith::even {

/// Reads, solves and writes a board of any size in little memory. Writes nothing if the input is bad.
void stream_moves(const Input& input, const Options& options, Notation notation, io::Output& output);
void stream_moves(const Grid<std::uint64_t>& coins, const Options& options, Notation notation, io::Output& output);

[[nodiscard]] inline FewestReport report_of(const Fewest& fewest) { return {fewest.moves.size(), fewest.lower_bound}; }

void write_fewest(const Fewest& fewest, Notation notation, io::Output& output);

}  // namespace gridsmith::even
