#pragma once

#include <string>

#include "puzzle/puzzle.hpp"
#include "puzzle/test_kit.hpp"

/// The programs of a package, each one self-contained C++11 source.
namespace gridsmith::kit {

/// How a judge calls its checker and its validator. DMOJ's is testlib's with the message on stdout too.
enum class Convention { testlib, dmoj, kattis };

/// These two are the headers that `check` and `validate` run, folded into one file.
[[nodiscard]] std::string checker_source(const Puzzle& puzzle, Convention convention);
[[nodiscard]] std::string validator_source(const Puzzle& puzzle, Convention convention);

[[nodiscard]] std::string solution_source(const Puzzle& puzzle);
[[nodiscard]] std::string mistake_source(const Puzzle& puzzle, const Mistake& mistake);

}  // namespace gridsmith::kit
