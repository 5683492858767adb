#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>

#include "gridsmith/error.hpp"
#include "io/message.hpp"

namespace gridsmith::io {

/// An error as a value, from which each front end makes its own exit code, exception or offer of help.
struct Fault {
  /// `type` is bad usage by a value of the wrong type.
  enum class Kind { input, usage, type, limit, budget, write, internal };

  Kind kind = Kind::internal;
  Message message;
  std::optional<Place> place = {};

  /// The place, as in "board.txt:4:7: ", and the message.
  [[nodiscard]] std::string text(const Spell& spell = as_flag) const;
};

/// The exception that is being handled. One that is no std::exception is thrown on.
[[nodiscard]] Fault current_fault();

struct HasFault {
  Fault fault;
};

/// One of the library's exceptions, for a message that has a place or mentions options.
template <typename Base, Fault::Kind kKind>
class FaultError : public Base, public HasFault {
 public:
  explicit FaultError(const Message& message) : FaultError(Fault{kKind, message}) {}
  FaultError(const Place& place, const Message& message) : FaultError(Fault{kKind, message, place}) {}
  explicit FaultError(const Fault& whole) : Base(whole.text()), HasFault{whole} {}
};

/// The input is unreadable or malformed.
using InputError = FaultError<Error, Fault::Kind::input>;
using UsageError = FaultError<ArgumentError, Fault::Kind::usage>;
using OutOfTime = FaultError<BudgetError, Fault::Kind::budget>;

/// An option's value does not suit the problem. Whoever has that value can quote it after the message.
struct OptionError : UsageError {
  OptionError(std::string_view refused, const Message& wanted)
      : UsageError(option(refused) + ": expected " + wanted), name(refused), expected(wanted) {}

  std::string name;
  Message expected;
};

/// Something could not be written.
class WriteError : public Error {
 public:
  using Error::Error;
};

/// Whoever was reading the output has gone, which is nothing to report.
class ClosedPipe : public WriteError {
 public:
  using WriteError::WriteError;
};

/// Throws WriteError for an errno, as in "cannot write out.txt: No space left on device".
[[noreturn]] void throw_write_error(std::string_view name, int cause);

/// Returns `action()`, with any failure of the system turned into a WriteError that calls the file `name`.
template <typename Action>
auto writing(std::string_view name, Action action) {
  try {
    return action();
  } catch (const std::system_error& error) {
    throw_write_error(name, error.code().value());
  }
}

}  // namespace gridsmith::io
