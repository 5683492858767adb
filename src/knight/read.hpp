#pragma once

#include <optional>

#include "knight/options.hpp"
#include "knight/posed.hpp"
#include "puzzle/input.hpp"
#include "request/settings.hpp"

namespace gridsmith::knight {

/// Takes the board from the settings if they hold one, and otherwise from the input. The settings complete a board that
/// has no header, and override one that has.
[[nodiscard]] Problem read_problem(const Input& input, const Settings& settings = {});

/// For a board that is already in memory.
[[nodiscard]] Problem make_problem(Grid<std::uint64_t> periods, const Settings& settings);

[[nodiscard]] std::optional<Leap> leap_of(const Settings& settings);

[[nodiscard]] Posed pose(Problem problem, const Settings& settings);

/// The members of its problem file, but for the board, with rows and columns counted from `origin`.
[[nodiscard]] Settings rule_of(const Posed& posed, std::size_t origin = 1);

}  // namespace gridsmith::knight
