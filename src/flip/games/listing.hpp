#pragma once

#include "io/json/value.hpp"

namespace gridsmith::flip {

/// An object for each known game, from which a program can offer it. KnownGame in web/package/types.ts has the members.
[[nodiscard]] io::Value list_games();

}  // namespace gridsmith::flip
