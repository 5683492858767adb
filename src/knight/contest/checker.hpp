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
  const auto read_list = [&](TokenReader& reader) { return read_squares(reader, input.side, input.side, nullptr); };
  const std::vector<Square> expected = blaming_jury("answer", [&] { return read_list(*answer); });
  const std::vector<Square> listed = read_list(output);
  expect_between(listed, expected, expected);
  return describe_squares(listed);
}

}  // namespace knight
}  // namespace contest
}  // namespace gridsmith
