#pragma once

#include <vector>

#include "request/puzzle_calls.hpp"

namespace gridsmith {

/// A problem as it is stated: the request's options, over those of its file.
struct StatedProblem {
  /// They hold the board too, if it came from a problem file or from the request.
  Settings settings;
  /// Otherwise this is the board, still to be read, in the form that its layout names.
  Input input;
};

/// The one place that decides what kind of file a request has, and that obeys its title line. Only a problem file gives
/// several statements, and only under the option "many". Throws InputError and ArgumentError.
[[nodiscard]] std::vector<StatedProblem> read_statements(const PuzzleCalls& calls, const Request& request);

/// Returns `read(statement)`, for a request with one problem.
template <typename Read>
auto read_stated(const PuzzleCalls& calls, const Request& request, Read read) {
  const StatedProblem statement = std::move(read_statements(calls, request).front());
  return statement.settings.quoting_values([&] { return read(statement); });
}

}  // namespace gridsmith
