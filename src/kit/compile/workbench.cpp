#include "kit/compile/workbench.hpp"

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

[[noreturn]] void refuse_sandbox(const std::string& cause_and_remedy) {
  throw ArgumentError("the sandbox cannot start: " + cause_and_remedy +
                      "; --sandbox off runs programs with your own rights instead, so use it only for code you trust");
}

// An unconfined profile would let any program make namespaces through bwrap. This one gives its children no rights.
constexpr const char* kNamespaceRemedy =
    "; it needs namespaces, so allow them in a container, and on Ubuntu 24.04 give bwrap its AppArmor profile: "
    "sudo apt install apparmor-profiles && sudo ln -s /usr/share/apparmor/extra-profiles/bwrap-userns-restrict "
    "/etc/apparmor.d/ && sudo systemctl reload apparmor";

}  // namespace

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

  hand_over(run_folder());
  const platform::ProcessResult trial = run_in(run_folder(), {{"true"}}, "", allowance_for(kQuestionLimits));
  if (!trial.ending.is_clean()) refuse_sandbox("nothing runs in it: " + last_line(trial.errors));
}

fs::path Workbench::clear() {
  sandboxed_supervisor_.reset();
  empty(build_folder());
  return build_folder();
}

void Workbench::hand_over(const fs::path& folder) const {
  if (bubblewrap_) io::writing(folder.string(), [&] { platform::give_to_sandbox_user(folder); });
}

void Workbench::empty(const fs::path& folder) const {
  io::writing(folder.string(), [&] {
    if (!fs::create_directory(folder) && !platform::empty_folder(folder.c_str()))
      throw std::system_error(std::make_error_code(std::errc::directory_not_empty));
  });
}

platform::ProcessResult Workbench::run_in(const fs::path& folder, const CleanCommand& command, std::string_view input,
                                          const platform::Allowance& allowance) {
  const platform::Launch launch{command.words, clean_environment(folder, command.environment), folder};
  if (!bubblewrap_) return supervisor_.run(launch, input, allowance);
  // The cap is above the allowance, so that a sample finds the program over that.
  platform::Sandbox wanted{*bubblewrap_, folder, command.view.readable, command.view.hidden, 2 * kMostThreads};
  wanted.readable.push_back(build_folder());
  wanted.hidden.insert(wanted.hidden.end(), secrets_.begin(), secrets_.end());
  try {
    if (!sandboxed_supervisor_ || wanted != sandbox_) {
      sandbox_ = std::move(wanted);
      sandboxed_supervisor_.emplace(sandbox_);
    }
    return sandboxed_supervisor_->run(launch, input, allowance);
  } catch (const platform::SandboxError& error) {
    const std::string cause = last_line(error.what());
    refuse_sandbox((cause.empty() ? "bwrap failed" : cause) + kNamespaceRemedy);
  }
}

platform::ProcessResult Workbench::ask_as_user(const Words& command) {
  return supervisor_.run({.command = command, .folder = store_folder()}, "", allowance_for(kQuestionLimits));
}

}  // namespace gridsmith::kit
