#pragma once

#include <vector>

#include "contest/range.hpp"

namespace gridsmith {
namespace contest {
namespace even {

// The contest's limits. Validators, generators and statements all take them from here.
constexpr Range kSide = {1, 500};
constexpr Range kCoins = {0, 9};

struct Input {
  long long rows;
  long long columns;
  std::vector<long long> coins;
};

/// With a StrictReader, this is the validator.
template <typename Reader>
Input read_input(Reader& reader) {
  Input input;
  input.rows = reader.read_number("the height H", kSide, ' ');
  input.columns = reader.read_number("the width W", kSide, '\n');
  input.coins = read_board(reader, "a coin count", kCoins, input.rows, input.columns);
  return input;
}

}  // namespace even
}  // namespace contest
}  // namespace gridsmith
