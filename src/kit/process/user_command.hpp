#pragma once

#include <filesystem>
#include <map>

#include "kit/process/program.hpp"
#include "kit/words.hpp"

namespace gridsmith::kit {

/// A command that runs as the user's shell would run it: in the current folder, and with their environment.
/// See platform::Supervisor for when to make one.
class UserCommand final : public Program {
 public:
  explicit UserCommand(Words words);

  [[nodiscard]] Execution run(std::string_view input, const Limits& limits) override;

 private:
  using Times = std::map<std::string, std::filesystem::file_time_type>;

  [[nodiscard]] static Times likely_outputs();
  [[nodiscard]] std::string find_hint(const platform::ProcessResult& run, const Limits& limits) const;

  Words words_;
  platform::Supervisor supervisor_;
  Times earlier_outputs_ = likely_outputs();
};

/// Why `name` could not be started with this errno, and what to do about it.
[[nodiscard]] std::string explain_start_error(const std::string& name, int error);

}  // namespace gridsmith::kit
