#pragma once

// Files in a folder named contest are shipped inside exported packages: C++11, and the standard library only.

#include <string>

namespace gridsmith {
namespace contest {

/// The values are testlib's exit codes.
enum class Status { accepted = 0, wrong = 1, malformed = 2, failed = 3 };

/// Where on the board a fault lies, counted as the output counts. A game with no grid has only columns.
struct Place {
  enum Kind { nowhere, cell, light, button } kind;
  long long row;
  long long column;
};

struct Verdict {
  Status status;
  /// Printable UTF-8 on one line, which never starts with the contestant's text.
  std::string message;
  Place place;
};

/// Thrown at the first fault.
struct Rejection {
  Verdict verdict;
};

[[noreturn]] inline void reject(Status status, const std::string& message, Place place = Place()) {
  throw Rejection{{status, message, place}};
}

[[noreturn]] inline void reject_cell(long long row, long long column, const std::string& message) {
  reject(Status::wrong, message, {Place::cell, row, column});
}

/// Runs `judge`, which returns why it accepts or throws a Rejection.
template <typename Judge>
Verdict verdict_of(Judge judge) {
  try {
    return {Status::accepted, judge(), Place()};
  } catch (const Rejection& rejection) {
    return rejection.verdict;
  }
}

/// Runs `read` on a file of the jury's, whose faults are not the contestant's.
template <typename Read>
auto blaming_jury(const std::string& file, Read read) -> decltype(read()) {
  try {
    return read();
  } catch (const Rejection& rejection) {
    reject(Status::failed, "the jury's " + file + " is wrong: " + rejection.verdict.message);
  }
}

/// As testlib words it.
inline std::string verdict_line(const Verdict& verdict) {
  const char* const prefixes[] = {"ok ", "wrong answer ", "wrong output format ", "FAIL "};
  return prefixes[static_cast<int>(verdict.status)] + verdict.message;
}

inline std::string place(long long row, long long column) { return std::to_string(row) + " " + std::to_string(column); }

inline std::string counted(long long count, const char* one, const char* many) {
  return std::to_string(count) + " " + (count == 1 ? one : many);
}

}  // namespace contest
}  // namespace gridsmith
