#pragma once

#include <functional>
#include <vector>

#include "io/message.hpp"
#include "kit/grade/submission.hpp"
#include "puzzle/puzzle.hpp"

namespace gridsmith::kit {

/// Whether the roster has a person of this name.
using IsEnrolled = std::function<bool(const std::string& name)>;

/// Sorts a class's files by who handed them in, as Moodle or Canvas names them or else by their own names. It looks
/// through a folder or a zip that only wraps the class. Every file but a readme goes to somebody. By name.
[[nodiscard]] std::vector<Submission> find_submissions(std::vector<StoredFile> files, const Puzzle& puzzle,
                                                       const IsEnrolled& is_enrolled, const io::NoteSink& note);

}  // namespace gridsmith::kit
