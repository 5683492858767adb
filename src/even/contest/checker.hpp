#pragma once

#include <string>

#include "even/contest/input.hpp"
#include "even/contest/replay.hpp"

namespace gridsmith {
namespace contest {
namespace even {

/// The exported checker: returns why it accepts, or throws a Rejection. `answer` may be null.
inline std::string judge(TokenReader& test, TokenReader& output, TokenReader* answer) {
  const Input input = blaming_jury("input", [&] { return read_input(test); });
  Board board = {input.rows, input.columns, {}};
  for (const long long coins : input.coins) board.piles.emplace_back(static_cast<unsigned long long>(coins));
  if (answer != nullptr) blaming_jury("answer", [&] { return replay(board, *answer, nullptr); });
  return describe_moves(replay(board, output, nullptr));
}

}  // namespace even
}  // namespace contest
}  // namespace gridsmith
