#pragma once

#include <span>
#include <string_view>

#include "contest/strict_reader.hpp"
#include "contest/verdict.hpp"
#include "io/output.hpp"
#include "puzzle/request.hpp"
#include "puzzle/settings.hpp"

namespace gridsmith {

struct Scene;
struct SceneRequest;
struct TestKit;

inline constexpr OptionSpec kFewestOption{"--fewest", "", "The fewest presses or moves, with a proof"};

enum class Proof { complete, out_of_time };

/// All that the commands, the judge kit and the renderers know of a puzzle.
struct Puzzle {
  std::string_view name;
  std::string_view alias;
  std::string_view summary;
  /// Taken by `solve`, `check` and `show`.
  std::span<const OptionSpec> options;

  /// Reads the problem and writes its answer, as JSON if --json is set. Writes nothing if the input is bad.
  Proof (*solve)(const Request& request, io::Output& output);
  /// A fault in the request throws, and so does a budget that runs out. All else is a verdict.
  contest::Verdict (*check)(const Request& request, const Submission& submission);
  /// Throws contest::Rejection unless the input is a legal contest test.
  void (*validate)(contest::StrictReader& input);

  const TestKit& (*test_kit)();
  Scene (*make_scene)(const Request& request, const SceneRequest& scene);
};

}  // namespace gridsmith
