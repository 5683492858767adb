#pragma once

#include <nanobind/nanobind.h>

#include <string>

#include "request/settings.hpp"

/// Python's objects as the values that options take, and back.
namespace gridsmith::python {

namespace nb = nanobind;

/// None, a bool, a number, a string, or arrays and collections of those. Any other object raises TypeError.
[[nodiscard]] Given to_given(nb::handle object, const std::string& name);

/// Keywords as options, with `-` for `_`. `progress` is no option, and is passed over.
[[nodiscard]] Settings to_settings(const nb::dict& keywords);

/// Options as keywords. Lists become tuples.
[[nodiscard]] nb::dict to_keywords(const Settings& settings);

/// An option as gridsmith/_keywords.py spells it.
[[nodiscard]] std::optional<std::string> as_keyword(const io::OptionUse& option);

}  // namespace gridsmith::python
