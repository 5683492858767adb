#include "kit/process/program.hpp"

#include "io/errors.hpp"
#include "io/text.hpp"
#include "kit/words.hpp"

namespace gridsmith::kit {

std::string explain_silence(const std::vector<std::string>& files) {
  constexpr std::string_view kExtension = ".out";
  const std::string silence = "the program printed nothing";
  for (const std::string& name : files)
    if (name.ends_with(kExtension) && name != kExtension)
      return silence + ", but wrote " + io::quote(name) + ": add " +
             io::option("file-io", shell_word(name.substr(0, name.size() - kExtension.size()))).text();
  return files.empty() ? silence : silence + ", but wrote " + io::quote(files.front());
}

}  // namespace gridsmith::kit
