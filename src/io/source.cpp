#include "io/source.hpp"

#include <sys/stat.h>

#include <cerrno>
#include <system_error>

#include "io/errors.hpp"
#include "io/text.hpp"

namespace gridsmith::io {
namespace {

std::FILE* open_stream(const InputFile& input) {
  if (input.text) return fmemopen(const_cast<char*>(input.text->data()), input.text->size(), "r");
  return input.path == "-" ? stdin : std::fopen(input.path.c_str(), "rbe");
}

}  // namespace

Source::Source(const InputFile& input)
    : name_(input.path == "-" ? "<stdin>" : printable(input.path)), stream_(open_stream(input)) {
  if (!stream_) fail(errno);
  if (struct stat status{}; fstat(fileno(stream()), &status) == 0 && S_ISDIR(status.st_mode)) fail(EISDIR);
}

std::size_t Source::read(std::span<char> bytes) {
  const std::size_t count = std::fread(bytes.data(), 1, bytes.size(), stream());
  if (std::ferror(stream()) != 0) fail(errno);
  return count;
}

void Source::Close::operator()(std::FILE* stream) const {
  if (stream != stdin) std::fclose(stream);
}

void Source::fail(int cause) const {
  throw InputError(name_ + ": cannot read: " + std::generic_category().message(cause));
}

}  // namespace gridsmith::io
