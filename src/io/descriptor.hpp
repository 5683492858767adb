#pragma once

#include <unistd.h>

#include <string_view>
#include <utility>

namespace gridsmith::io {

/// Owns a file descriptor. A negative one means none.
class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor() { close(); }

  [[nodiscard]] int get() const { return number_; }
  explicit operator bool() const { return number_ >= 0; }

  /// False, with errno set, if a delayed write failed.
  bool close() { return number_ < 0 || ::close(std::exchange(number_, -1)) == 0; }

 private:
  int number_;
};

/// Writes all of `bytes` or throws WriteError, which calls the file `name`.
void write_all(int descriptor, std::string_view bytes, std::string_view name);

}  // namespace gridsmith::io
