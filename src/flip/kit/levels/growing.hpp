#pragma once

#include <functional>
#include <optional>

#include "flip/kit/levels/board_maker.hpp"

namespace gridsmith::flip {

/// Draws symmetric presses up to the recipe's number, keeping those that `is_level` accepts. Nothing if it runs into a
/// set that cannot grow far enough.
///
/// Every part of a shortest solution is a shortest solution of its own board, and the only one if the whole is. So a
/// set can be grown in batches, and a press that spoils it once would always spoil it.
[[nodiscard]] std::optional<ValueGrid> grow_presses(const BoardMaker& maker, Random& random,
                                                    const std::function<bool(const ValueGrid&)>& is_level);

}  // namespace gridsmith::flip
