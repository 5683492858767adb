#pragma once

#include <string>
#include <vector>

#include "knight/contest/input.hpp"
#include "knight/contest/replay.hpp"

namespace gridsmith {
namespace contest {
namespace knight {

/// The exported checker: returns why it accepts, or throws a Rejection. `answer` may be null.
inline std::string judge(TokenReader& test, TokenReader& output, TokenReader* answer) {
  const Input input = blaming_jury("input", [&] { return read_input(test); });
  if (answer == nullptr) reject(Status::failed, "the knight's squares can be judged only against the jury's answer");
  std::vector<Square> expected;
  std::vector<Square> listed;
  blaming_jury("answer", [&] { read_squares(*answer, input.side, input.side, expected); });
  read_squares(output, input.side, input.side, listed);
  expect_between(listed, expected, expected);
  return describe_squares(listed);
}

}  // namespace knight
}  // namespace contest
}  // namespace gridsmith
