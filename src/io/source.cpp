#include "io/source.hpp"

#include <cerrno>
#include <system_error>

#include "io/errors.hpp"
#include "io/text.hpp"

namespace gridsmith::io {

InputFile peeked(InputFile file, std::size_t bytes) {
  if (!file.text) {
    file.rest = std::make_shared<Source>(file);
    file.text.emplace();
  }
  const std::size_t known = file.text->size();
  if (!file.rest || known >= bytes) return file;
  file.text->resize(bytes);
  file.text->resize(known + file.rest->read(std::span(*file.text).subspan(known)));
  if (file.text->size() < bytes) file.rest.reset();
  return file;
}

Source::Source(const InputFile& input) : name_(input.path == "-" ? "<stdin>" : printable(input.path)) {
  if (input.text) {
    unread_ = *input.text;
    rest_ = input.rest;
    return;
  }
  try {
    stream_ = platform::open_for_reading(input.path);
  } catch (const std::system_error& error) {
    fail(error.code().value());
  }
}

std::FILE* Source::stream() const {
  try {
    if (!stream_) stream_ = platform::open_bytes(unread_);
  } catch (const std::system_error& error) {
    fail(error.code().value());
  }
  return stream_.get();
}

std::size_t Source::read(std::span<char> bytes) {
  if (!stream_) {
    const std::size_t count = unread_.copy(bytes.data(), bytes.size());
    unread_.remove_prefix(count);
    return rest_ && count < bytes.size() ? count + rest_->read(bytes.subspan(count)) : count;
  }
  const std::size_t count = std::fread(bytes.data(), 1, bytes.size(), stream_.get());
  if (std::ferror(stream_.get()) != 0) fail(errno);
  return count;
}

void Source::fail(int cause) const {
  throw InputError({name_}, "cannot read: " + std::generic_category().message(cause));
}

}  // namespace gridsmith::io
