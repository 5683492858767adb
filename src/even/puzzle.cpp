#include "even/puzzle.hpp"

#include "even/answer.hpp"
#include "even/check.hpp"
#include "even/contest/input.hpp"
#include "even/kit/test_kit.hpp"
#include "even/scene/make_scene.hpp"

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
    .test_kit = test_kit,
    .make_scene = make_scene,
};

}  // namespace gridsmith::even
