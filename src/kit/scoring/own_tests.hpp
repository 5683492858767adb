#pragma once

#include <filesystem>
#include <vector>

#include "kit/test_set.hpp"

namespace gridsmith::kit {

/// Every file beneath a folder that is not plainly an answer or a readme, each in the contest's exact layout and under
/// a name that every judge takes. Throws InputError if one is not a legal test, or if there is none.
[[nodiscard]] std::vector<Test> read_own_tests(const TestKit& kit, const std::filesystem::path& folder,
                                               const io::NoteSink& note);

}  // namespace gridsmith::kit
