#include "knight/puzzle.hpp"

#include "knight/answer.hpp"
#include "knight/check.hpp"
#include "knight/contest/input.hpp"
#include "knight/format.hpp"
#include "knight/kit/test_kit.hpp"
#include "knight/scene/make_scene.hpp"

namespace gridsmith::knight {
namespace {

constexpr OptionSpec kOptions[] = {
    {"--time", "T", "Give or override the second T, from 0 to 10^18"},
    {"--start", "R,C", "Give or override the start, counted from 1"},
    {"--leap", "A,B", "Move A squares one way and B the other; default 1,2"},
    {"--path", "R,C", "One route to this square: T+1 lines, or Impossible; T up to 10^9"},
};

}  // namespace

constinit const Puzzle kPuzzle{
    .name = "knight",
    .alias = "skakac",
    .summary = "where a knight can be after T seconds, when each square opens only at multiples of its period",
    .options = kOptions,
    .solve = write_answer,
    .check = [](const Request& request,
                const Submission& submission) { return check(read_problem(request), request, submission); },
    .validate = [](contest::StrictReader& input) { contest::knight::read_input(input); },
    .test_kit = test_kit,
    .make_scene = make_scene,
};

}  // namespace gridsmith::knight
