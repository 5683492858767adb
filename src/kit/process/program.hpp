#pragma once

#include <string>
#include <string_view>

#include "kit/process/limits.hpp"
#include "platform/process.hpp"

namespace gridsmith::kit {

/// What a program did on one test.
struct Execution {
  /// Its output is its answer, from wherever it was to write that.
  platform::ProcessResult run;
  /// What it was held to, which for some languages is more than was asked.
  Limits limits;
  /// Its runtime gave up for want of memory before the limit was passed.
  bool out_of_memory = false;
  /// A likely cause that lies outside the algorithm, to be shown if the test fails.
  std::string hint = {};
};

/// Something that is ready to be judged.
class Program {
 public:
  virtual ~Program() = default;
  /// Throws ArgumentError if it cannot be started.
  [[nodiscard]] virtual Execution run(std::string_view input, const Limits& limits) = 0;
  /// The line of source at which a failed run went astray, if a second run can show it; otherwise empty.
  [[nodiscard]] virtual std::string locate_fault(std::string_view /*input*/, const Limits& /*limits*/,
                                                 const platform::Ending& /*ending*/) {
    return "";
  }
};

/// As on a judge, the stack may take all the memory allowed. Files and threads have no bound.
[[nodiscard]] platform::Allowance allowance_for(const Limits& limits);

/// For a program that printed nothing. `files` are those that it wrote instead.
[[nodiscard]] std::string explain_silence(const std::vector<std::string>& files);

}  // namespace gridsmith::kit
