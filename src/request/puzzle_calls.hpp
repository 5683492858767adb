#pragma once

#include <span>
#include <vector>

#include "io/output.hpp"
#include "puzzle/family.hpp"
#include "puzzle/puzzle.hpp"
#include "request/request.hpp"

namespace gridsmith {

struct Scene;
struct SceneRequest;

/// A puzzle as the front ends see it. Each call turns a request into the puzzle's own types, and passes them on.
struct PuzzleCalls {
  const Puzzle& puzzle;
  /// Beside kCommonOptions.
  std::span<const OptionSpec> options;
  /// The member of a problem file that holds the board.
  std::string_view board_member;
  /// False if the options alone make the board.
  bool (*needs_board)(const Settings& settings) = [](const Settings& /*settings*/) { return true; };

  /// Reads the problem and writes its answer. Writes nothing if the input is bad.
  Proof (*solve)(const Request& request, io::Output& output);
  /// A fault in the request throws, and so does a budget that runs out. All else is a verdict.
  contest::Verdict (*check)(const Request& request, const Submission& submission);
  Scene (*make_scene)(const Request& request, const SceneRequest& wanted);

  std::vector<FamilyInfo> (*families)();
  void (*generate)(const Request& request, io::Output& output);
  /// Reads the problem, and writes it again as `generate` would under the settings `writing`.
  void (*convert)(const Request& request, const Settings& writing, io::Output& output);
  /// An object for each game that the puzzle knows by name.
  io::Value (*list_games)() = [] { return io::Value(io::Value::List()); };

  /// The common options and its own.
  [[nodiscard]] std::vector<OptionSpec> all_options() const {
    std::vector<OptionSpec> all(std::begin(kCommonOptions), std::end(kCommonOptions));
    all.insert(all.end(), options.begin(), options.end());
    return all;
  }
};

}  // namespace gridsmith
