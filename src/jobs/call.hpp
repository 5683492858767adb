#pragma once

#include <string>

#include "io/board_reader.hpp"
#include "io/output.hpp"

namespace gridsmith {

/// The one call of the app and of the npm module. `request` and the result are JSON: web/engine/call.ts has their
/// types. What the job writes goes to `output`. A fault is part of the result, and only `progress` may make it throw.
[[nodiscard]] std::string run_call(std::string request, io::Output& output, const io::ProgressSink& progress);

}  // namespace gridsmith
