#include "kit/process/program.hpp"

#include <algorithm>

#include "io/text.hpp"
#include "kit/words.hpp"

namespace gridsmith::kit {

platform::Allowance allowance_for(const Limits& limits) {
  return {.seconds = limits.seconds,
          .memory_bytes = limits.bytes(),
          .stack_bytes = std::clamp(limits.bytes(), 8 * kMebibyte, 1024 * kMebibyte),
          .output_bytes = kMostOutputBytes};
}

std::string explain_silence(const std::vector<std::string>& files) {
  constexpr std::string_view kExtension = ".out";
  const std::string silence = "the program printed nothing";
  for (const std::string& name : files)
    if (name.ends_with(kExtension) && name != kExtension)
      return silence + ", but wrote " + io::quote(name) + ": add --file-io " +
             shell_word(name.substr(0, name.size() - kExtension.size()));
  return files.empty() ? silence : silence + ", but wrote " + io::quote(files.front());
}

}  // namespace gridsmith::kit
