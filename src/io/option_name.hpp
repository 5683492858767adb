#pragma once

#include <string>
#include <string_view>

#include "io/errors.hpp"

/// Every front end gives an option the same name, such as "max-period". Messages leave its spelling to this file.
namespace gridsmith::io {

/// From now on, options are spelt as Python's keywords. Only for a front end, as it starts.
void spell_options_as_keywords();

/// The option as the user would write it, with a value if one is given.
[[nodiscard]] std::string option_name(std::string_view name, std::string_view value = {});

}  // namespace gridsmith::io
