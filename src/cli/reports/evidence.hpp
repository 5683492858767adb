#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "cli/command.hpp"
#include "kit/process/trial.hpp"

namespace gridsmith::cli {

/// Where a failure is kept: the input at the user's path, and the program's output beside it.
class Evidence {
 public:
  /// With no path, the name is the puzzle's. Throws now, and not after a long search, if the path is plainly of no use.
  Evidence(const std::optional<std::string>& input_path, const Puzzle& puzzle);

  /// Only a file that the user named is replaced. Returns lines that name the files, and give the commands that repeat
  /// the failure and draw it.
  [[nodiscard]] std::string save(const kit::Trial& trial, const Invocation& invocation) const;

 private:
  /// Returns a line that says what moved where, if anything did.
  [[nodiscard]] std::string move_earlier_files_aside() const;

  std::string input_path_;
  bool is_named_by_user_;
  /// Empty if the input goes to a descriptor, a device or a pipe.
  std::string output_path_;
};

/// The input, the output, any standard error and the verdict; or what the compiler said, and the verdict.
[[nodiscard]] std::string describe_trial(const kit::Trial& trial);

}  // namespace gridsmith::cli
