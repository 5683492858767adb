#pragma once

#include <cstdint>

#include "contest/range.hpp"
#include "io/board_reader.hpp"

namespace gridsmith {

/// For a puzzle's `contest::read_input`: holds each number to the contest's limits, but takes any layout that `solve`
/// does.
class TestReader {
 public:
  explicit TestReader(io::BoardReader& numbers) : numbers_(numbers) {}

  long long read_number(const char* what, contest::Range range, char /*separator*/) {
    return static_cast<long long>(numbers_.read_header(
        {what, static_cast<std::uint64_t>(range.lowest), static_cast<std::uint64_t>(range.highest)}));
  }

  void read_end() { numbers_.read_end("the board"); }

 private:
  io::BoardReader& numbers_;
};

}  // namespace gridsmith
