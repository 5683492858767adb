#pragma once

#include <string>

#include "flip/contest/input.hpp"
#include "flip/contest/replay.hpp"

namespace gridsmith {
namespace contest {
namespace flip {

/// The exported checker: returns why it accepts, or throws a Rejection. `answer` may be null.
inline std::string judge(TokenReader& test, TokenReader& output, TokenReader* answer) {
  const Input input = blaming_jury("input", [&] { return read_input(test); });
  Game game = {Bitmap(input.side, input.side), static_cast<unsigned long long>(input.distance), false};
  for (long long cell = 0; cell < input.side * input.side; ++cell)
    if (input.lights[cell] != 0) game.lights.flip(cell / input.side, cell % input.side);

  const auto read_whole = [&](TokenReader& reader) -> Claim {
    const Claim whole = read_claim(game, reader, nullptr);
    reader.read_end();
    return whole;
  };
  const Claim jury = answer == nullptr ? Claim{true, 0} : blaming_jury("answer", [&] { return read_whole(*answer); });
  const Claim claim = read_whole(output);
  if (answer == nullptr && !claim.possible)
    reject(Status::failed, "Impossible can be judged only against the jury's answer");
  expect_agreement(claim, jury);
  return describe_claim(claim);
}

}  // namespace flip
}  // namespace contest
}  // namespace gridsmith
