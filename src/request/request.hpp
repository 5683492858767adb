#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "gridsmith/options.hpp"
#include "puzzle/answer.hpp"
#include "puzzle/input.hpp"
#include "request/common_options.hpp"
#include "request/settings.hpp"

namespace gridsmith {

/// What a front end asks of a puzzle. The board is in `file`, unless the settings hold it or need none.
struct Request {
  io::InputFile file;
  Settings settings = {};
  Options options = {};
  io::NoteSink note = io::drop_note;
  /// Learns the path of a file that a title line names, before that is read. It may throw.
  std::function<void(const std::string& path)> before_reading = {};

  [[nodiscard]] Notation notation() const { return settings.is_on(kJsonOption) ? Notation::json : Notation::text; }
};

/// The seed that is given, or else a fresh one, which is told to `note`.
[[nodiscard]] std::uint64_t seed_of(const Settings& settings, const io::NoteSink& note);

/// The threads and the budget that are given.
[[nodiscard]] Options solver_options_of(const Settings& settings, io::ProgressSink progress);

}  // namespace gridsmith
