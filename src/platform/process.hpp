#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

/// Running other programs, which only Linux can.
namespace gridsmith::platform {

/// How a program starts. No shell reads its words.
struct Launch {
  std::vector<std::string> command;
  /// NAME=VALUE entries. With them the program inherits no variable and no descriptor.
  std::optional<std::vector<std::string>> environment = {};
  /// Where it starts; here if empty. What it writes there counts against `Allowance::folder_bytes`.
  std::string folder = {};
};

/// A program that passes one of these is killed.
struct Allowance {
  double seconds = 0;
  std::uint64_t memory_bytes = 0;
  std::uint64_t stack_bytes = 0;
  std::uint64_t output_bytes = 0;
  /// For any one file too. No bound if 0.
  std::uint64_t folder_bytes = 0;
  /// In all its processes. No bound if 0.
  std::size_t threads = 0;
};

enum class Excess { none, memory, output, files, threads, time };

/// How a run ended, and what it took.
struct Ending {
  /// The first, in the order of Excess, of the allowances that it passed.
  Excess excess = Excess::none;
  /// The signal that killed it, or 0 if it exited.
  int signal = 0;
  int exit_code = 0;
  /// The CPU time of all its processes, and the time in which all their threads slept. A busy machine adds nothing.
  double seconds = 0;
  std::uint64_t peak_bytes = 0;

  [[nodiscard]] bool is_clean() const { return excess == Excess::none && signal == 0 && exit_code == 0; }
};

struct ProcessResult {
  Ending ending;
  std::string output;
  /// The start and the end of its standard error.
  std::string errors;
};

class StartError : public std::system_error {
 public:
  using std::system_error::system_error;
};

struct Sandbox;

/// A process that starts, watches and ends programs, one at a time. It adopts every orphan below it, and kills them all
/// when a run ends, so none outlives this process, however that ends. Any thread may use it.
class Supervisor {
 public:
  /// Make it before taking much memory or starting a thread: it is a fork, and Linux counts the memory of whoever
  /// starts a program into that program's peak.
  Supervisor();
  /// One that lives in a sandbox, and may be made at any time. No run finds what an earlier one left, except in the
  /// writable folder. Throws SandboxError.
  explicit Supervisor(const Sandbox& sandbox);
  ~Supervisor();

  /// The program's input and output are seekable files, as on a judge. Throws StartError if it cannot be started.
  [[nodiscard]] ProcessResult run(const Launch& launch, std::string_view input, const Allowance& allowance);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// Such as "Segmentation fault".
[[nodiscard]] std::string describe_signal(int signal);

}  // namespace gridsmith::platform
