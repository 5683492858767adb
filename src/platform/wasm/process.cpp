#include "platform/process.hpp"

#include <cstring>

#include "platform/wasm/host.hpp"

namespace gridsmith::platform {

// The host does the watching. It holds a program to its time, by the clock, and to its output, and to nothing else.
struct Supervisor::State {};

Supervisor::Supervisor() = default;

Supervisor::~Supervisor() = default;

ProcessResult Supervisor::run(const Launch& launch, std::string_view input, const Allowance& allowance) {
  std::string words;
  for (const std::string& word : launch.command) words += word + '\0';
  const auto most_bytes = static_cast<std::size_t>(allowance.output_bytes);
  host::ProgramReport report{};
  const int error =
      host::run_program(words.data(), words.size(), input.data(), input.size(), allowance.seconds, most_bytes, &report);
  if (error < 0) throw StartError(-error, std::generic_category());

  ProcessResult result{.ending = {.signal = report.signal, .exit_code = report.exit_code, .seconds = report.seconds},
                       .output = std::string(report.output_bytes, '\0'),
                       .errors = std::string(report.error_bytes, '\0')};
  host::take_program_output(result.output.data(), result.errors.data());
  if (report.seconds > allowance.seconds) result.ending.excess = Excess::time;
  if (result.output.size() > most_bytes) result.ending.excess = Excess::output;
  return result;
}

std::string describe_signal(int signal) { return strsignal(signal); }

}  // namespace gridsmith::platform
