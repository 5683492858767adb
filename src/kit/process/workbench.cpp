#include "kit/process/workbench.hpp"

#include <algorithm>
#include <utility>

#include "io/errors.hpp"
#include "io/word_spool.hpp"
#include "kit/language/messages.hpp"

namespace gridsmith::kit {
namespace {

namespace fs = std::filesystem;

std::optional<platform::ScratchFolder> make_scratch_folder() {
  const fs::path parent = io::temporary_folder();
  return io::writing("a temporary folder in " + parent.string(),
                     [&] { return std::optional<platform::ScratchFolder>(std::in_place, fs::canonical(parent)); });
}

Words clean_environment(const fs::path& folder, const Words& additions) {
  Words variables = {"PATH=/usr/local/bin:/usr/bin:/bin", "HOME=" + folder.string(), "TMPDIR=" + folder.string(),
                     "LANG=C.UTF-8"};
  for (const std::string& addition : additions) {
    const std::string name = addition.substr(0, addition.find('=')) + "=";
    std::erase_if(variables, [&](const std::string& variable) { return variable.starts_with(name); });
    variables.push_back(addition);
  }
  return variables;
}

/// Sampling alone could lose the race with a program that only forks.
Words with_thread_cap(std::size_t most_threads, const Words& command) {
  Words words = {"/usr/bin/prlimit", "--nproc=" + std::to_string(most_threads), "--"};
  words.insert(words.end(), command.begin(), command.end());
  return words;
}

[[noreturn]] void refuse_sandbox(const std::string& cause) {
  throw ArgumentError("the sandbox cannot start: " + cause + "; " + io::option("sandbox", "off").text() +
                      " runs the programs with your own rights instead");
}

}  // namespace

platform::Allowance allowance_for(const Limits& limits) {
  return {.seconds = limits.seconds,
          .memory_bytes = limits.bytes(),
          .stack_bytes = std::clamp(limits.bytes(), 8 * kMebibyte, 1024 * kMebibyte),
          .output_bytes = kMostOutputBytes};
}

Workbench::Workbench(const RunRules& rules) : scratch_(make_scratch_folder()) {
  empty(build_folder());
  empty(run_folder());
  empty(store_folder());
  if (rules.sandbox) start_sandbox(rules);
}

void Workbench::start_sandbox(const RunRules& rules) {
  bubblewrap_ = platform::find_program("bwrap");
  if (!bubblewrap_) refuse_sandbox("bwrap is not on the PATH, so install bubblewrap");
  std::vector<fs::path> secrets = platform::home_folders();
  secrets.insert(secrets.end(), rules.secrets.begin(), rules.secrets.end());
  secrets.push_back(scratch_->path().parent_path());
  std::error_code missing;
  for (const fs::path& secret : secrets)
    if (fs::path path = fs::canonical(secret, missing); !missing) secrets_.push_back(std::move(path));

  try {
    const platform::Run run = run_in(run_folder(), {{"true"}}, "", allowance_for(kQuestionLimits));
    if (!run.ending.is_clean()) refuse_sandbox(run.errors.empty() ? "bwrap failed" : last_line(run.errors));
  } catch (const platform::StartError& error) {
    refuse_sandbox("cannot run bwrap: " + error.code().message());
  }

  // Before 5.14, Linux counts all the user's threads against a cap. These three are bubblewrap, timeout and true.
  caps_threads_ = true;
  const CleanCommand three_processes{with_thread_cap(3, {"timeout", "20", "true"})};
  caps_threads_ = run_in(run_folder(), three_processes, "", allowance_for(kQuestionLimits)).ending.is_clean();
}

void Workbench::empty(const fs::path& folder) const {
  io::writing(folder.string(), [&] {
    if (!fs::create_directory(folder) && !platform::empty_folder(folder.c_str()))
      throw std::system_error(std::make_error_code(std::errc::directory_not_empty));
  });
}

platform::Run Workbench::run_in(const fs::path& folder, const CleanCommand& command, std::string_view input,
                                const platform::Allowance& allowance) {
  platform::Launch launch{command.words, clean_environment(folder, command.environment), folder};
  // Above the allowance, so that a sample finds the program over it.
  if (caps_threads_) launch.command = with_thread_cap(2 * kMostThreads, launch.command);
  if (bubblewrap_) {
    platform::SandboxView view{command.readable, secrets_};
    view.readable.push_back(build_folder());
    launch = platform::sandboxed(std::move(launch), *bubblewrap_, view);
  }
  return supervisor_.run(launch, input, allowance);
}

platform::Run Workbench::run_as_user(const Words& command, std::string_view input, const platform::Allowance& allowance,
                                     const fs::path& folder) {
  return supervisor_.run({.command = command, .folder = folder}, input, allowance);
}

}  // namespace gridsmith::kit
