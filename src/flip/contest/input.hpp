#pragma once

#include <vector>

#include "contest/range.hpp"

namespace gridsmith {
namespace contest {
namespace flip {

// The contest's limits. Validators, generators and statements all take them from here.
constexpr Range kSide = {1, 20};
constexpr Range kDistance = {0, 40};

struct Input {
  long long side;
  long long distance;
  std::vector<long long> lights;
};

/// With a StrictReader, this is the validator.
template <typename Reader>
Input read_input(Reader& reader) {
  Input input;
  input.side = reader.read_number("the side N", kSide, ' ');
  input.distance = reader.read_number("the distance D", kDistance, '\n');
  input.lights = read_board(reader, "a light", {0, 1}, input.side, input.side);
  return input;
}

}  // namespace flip
}  // namespace contest
}  // namespace gridsmith
