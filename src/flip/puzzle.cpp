#include "flip/puzzle.hpp"

#include "flip/answer.hpp"
#include "flip/check.hpp"
#include "flip/contest/input.hpp"
#include "flip/format.hpp"
#include "flip/kit/test_kit.hpp"
#include "flip/scene/make_scene.hpp"

namespace gridsmith::flip {
namespace {

constexpr OptionSpec kOptions[] = {
    {"--distance", "D", "Give or override the reach of a press; 1 is Lights Out"},
    {"--torus", "", "Wrap round both edges"},
    {"--size", "N or RxC", "The board for --all-on or --nullity; no file is read"},
    {"--all-on", "", "Start from the fully lit board of --size"},
    {"--target", "on|off", "The state every light must end in; default off"},
    {"--nullity", "", "Only k, where a solvable board has 2^k solutions"},
    {"--explain", "", "After Impossible, a count and the cells that prove it"},
    {"--output-format", "contest|pbm",
     "The presses as a list or a bitmap; default pbm for a .pbm output, else contest"},
    kFewestOption,
};

}  // namespace

constinit const Puzzle kPuzzle{
    .name = "flip",
    .alias = "lights-out",
    .summary = "clear a grid of lights with presses that flip every cell within Manhattan distance D",
    .options = kOptions,
    .solve = write_answer,
    .check =
        [](const Request& request, const Submission& submission) {
          return request.settings.has("--nullity") ? check_nullity(request, submission)
                                                   : check(read_problem(request), request, submission);
        },
    .validate = [](contest::StrictReader& input) { contest::flip::read_input(input); },
    .test_kit = test_kit,
    .make_scene = make_scene,
};

}  // namespace gridsmith::flip
