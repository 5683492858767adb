#pragma once

#include <string>

#include "core/context.hpp"
#include "flip/checker/replayer.hpp"
#include "flip/checker/submitted.hpp"
#include "flip/question.hpp"

/// Judges the answers that are not one solution. Each call returns why it accepts, or throws contest::Rejection.
namespace gridsmith::flip {

std::string judge_nullity(std::size_t nullity, const Turn& turn);

/// For a count, all solutions, quiet patterns or the nullity. `replay` is that of the board's system.
std::string judge_listing(const JudgedBoard& board, const RuleReplay& replay, Question question, const Turn& turn,
                          const Context& context);

}  // namespace gridsmith::flip
