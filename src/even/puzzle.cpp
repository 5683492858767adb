#include "even/puzzle.hpp"

#include "even/answer.hpp"
#include "even/check.hpp"
#include "even/contest/input.hpp"

namespace gridsmith::even {
namespace {

constexpr OptionSpec kOptions[] = {kFewestOption};

}  // namespace

constinit const Puzzle kPuzzle{
    .name = "even",
    .alias = "make-them-even",
    .summary = "move coins between neighbours so that the most cells hold an even number",
    .options = kOptions,
    .solve = write_answer,
    .check = check,
    .validate = [](contest::StrictReader& input) { contest::even::read_input(input); },
};

}  // namespace gridsmith::even
