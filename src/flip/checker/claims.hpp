#pragma once

#include <string>

#include "flip/check.hpp"
#include "flip/checker/replayer.hpp"
#include "flip/checker/submitted.hpp"

namespace gridsmith::flip {

/// Judges presses or "Impossible" for one board. Returns why it accepts, or throws contest::Rejection.
/// `observer` may be empty; it learns the output's presses up to the first illegal one.
std::string judge_claim(Replayer& board, const Expectation& expected, const Turn& turn, const Context& context,
                        const contest::flip::CellObserver& observer);

/// Runs a replay of the solver's own work, where a fault is the program's rather than the submission's.
template <typename Replay>
void verify_solver(Replay replay) {
  try {
    replay();
  } catch (const contest::Rejection& rejection) {
    throw Error("the solver's own answer fails the replay: " + rejection.verdict.message);
  }
}

}  // namespace gridsmith::flip
