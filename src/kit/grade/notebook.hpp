#pragma once

#include <vector>

#include "kit/language/source_code.hpp"

namespace gridsmith::kit {

/// A Jupyter notebook's code cells as one script beside it, and then each file that a %%writefile cell makes.
/// Throws InputError.
[[nodiscard]] std::vector<SourceFile> notebook_sources(const SourceFile& notebook);

}  // namespace gridsmith::kit
