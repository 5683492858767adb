#pragma once

#include <vector>

#include "contest/range.hpp"

namespace gridsmith {
namespace contest {
namespace knight {

// The contest's limits. Validators, generators and statements all take them from here.
constexpr Range kSide = {3, 30};
constexpr Range kTime = {1, 1000000};
constexpr Range kPeriod = {1, 1000000000};

struct Input {
  long long side;
  long long time;
  /// From 1.
  long long start_row;
  long long start_column;
  std::vector<long long> periods;
};

/// With a StrictReader, this is the validator.
template <typename Reader>
Input read_input(Reader& reader) {
  Input input;
  input.side = reader.read_number("the side N", kSide, ' ');
  input.time = reader.read_number("the time T", kTime, '\n');
  input.start_row = reader.read_number("the start row", {1, input.side}, ' ');
  input.start_column = reader.read_number("the start column", {1, input.side}, '\n');
  input.periods = read_board(reader, "a period", kPeriod, input.side, input.side);
  return input;
}

}  // namespace knight
}  // namespace contest
}  // namespace gridsmith
