#pragma once

#include "flip/formats/rule_values.hpp"
#include "flip/kit/generate.hpp"
#include "request/common_options.hpp"

namespace gridsmith::flip {

// The problem.

inline constexpr Option<type::Nested> kLightsMember{{
    .name = "lights",
    .value = "ROWS",
    .help = "The state of each light, or null for a hole: rows, rows as strings, or one flat list",
    .scope = scope::problem_file,
}};
inline constexpr Option<type::Nested> kButtonsMember{{
    .name = "buttons",
    .value = "LISTS",
    .help = "For each button, the lights that it steps, counted from 0 and by rows, once for each step",
    .scope = scope::problem_file,
    .excludes = "distance pattern torus matrix",
}};
inline constexpr Option<type::Nested> kMatrixMember{{
    .name = "matrix",
    .value = "ROWS",
    .help = "For each button, the steps of either sign that it adds to each light",
    .scope = scope::problem_file,
    .excludes = "distance pattern torus",
}};
inline constexpr Option<type::Nested> kLevelsMember{{
    .name = "levels",
    .value = "OBJECTS",
    .help = "Several problems, each with the members that it does not share with the others",
    .scope = scope::problem_file,
}};
inline constexpr Option<type::Whole> kParMember{{.name = "par",
                                                 .value = "N",
                                                 .help = "A level's fewest presses, for people to read",
                                                 .scope = scope::problem_file}};
inline constexpr Option<type::Nested> kSolutionMember{{.name = "solution",
                                                       .value = "LIST",
                                                       .help = "A level's presses, for people to read",
                                                       .scope = scope::problem_file}};

inline constexpr Option<GameType> kGameOption{{
    .name = "game",
    .value = "NAME",
    .help = "The rule and the goal of a known game, such as xl-25 or cube; gen flip --games lists them",
    .scope = scope::rule,
}};
inline constexpr Option<type::Flag> kHexOption{{
    .name = "hex",
    .value = "",
    .help = "The cells are hexagons, in rows that are centred on each other; --size N is the hexagon of side N",
    .scope = scope::rule,
    .excludes = "distance pattern torus buttons matrix skip",
}};
inline constexpr Option<type::Nested> kGraphOption{{
    .name = "graph",
    .value = "FILE",
    .help = "An edge list or graph6. Each node is a light, and a button that steps it and its neighbours; with "
            "--pattern neighbours, only those",
    .scope = scope::question | scope::gen,
    .excludes = "game hex distance torus size like buttons matrix",
}};
inline constexpr Option<type::Flag> kCountersOption{{
    .name = "counters",
    .value = "",
    .help = "Nothing wraps: a press adds, and each light must reach its target, up to 10^7, exactly",
    .scope = scope::rule & ~scope::gen & ~scope::show,
    .excludes = "states symbols hole game hex graph all-on count all quiet-patterns nullity explain",
}};
inline constexpr Option<type::Whole> kDistanceOption{{
    .name = "distance",
    .value = "D",
    .help =
        "The reach of a press; 1 is Lights Out. Default the input's; gen draws one for a side up to 20, else takes 1",
    .scope = scope::rule,
    .range = {"the distance D"},
}};
inline constexpr Option<PatternType> kPatternOption{{
    .name = "pattern",
    .value = "NAME or ROWS",
    .help =
        "What a press changes, in place of D: plus, x, square, knight, neighbours, lines, or steps as in 010/110/000",
    .scope = scope::rule,
    .excludes = "distance",
}};
inline constexpr Option<type::Flag> kTorusOption{
    {.name = "torus", .value = "", .help = "Presses wrap round both edges", .scope = scope::rule}};
inline constexpr Option<type::Whole> kStatesOption{{
    .name = "states",
    .value = "K",
    .help = "A light holds 0 to K-1, and steps wrap round; 2 to 255, default 2",
    .scope = scope::rule,
    .range = {"a number of states", 2, kMaxStates},
}};
inline constexpr Option<TargetType> kTargetOption{{
    .name = "target",
    .value = "off|on|same|N",
    .help =
        "Every light ends at 0, at 1, at any one value, or at the state or symbol N; or rows of states. Default off",
    .scope = scope::rule,
    .excludes = "target-file",
}};
inline constexpr Option<type::Text> kTargetFileOption{{
    .name = "target-file",
    .value = "FILE",
    .help = "A grid of the values to reach; for gen it also gives the size and the holes",
    .scope = scope::rule & ~scope::problem_file,
}};
inline constexpr Option<type::Text> kSymbolsOption{
    {.name = "symbols", .value = "CHARS", .help = "The characters for states 0, 1 and so on", .scope = scope::rule}};
inline constexpr Option<type::Text> kHoleOption{{
    .name = "hole",
    .value = "CHAR",
    .help = "The character of a cell with no light and no button; default _",
    .scope = scope::rule,
}};
inline constexpr Option<type::Sides> kSizeOption{{
    .name = "size",
    .value = "N or RxC",
    .help = "The sides of a board that is written as one row, that gen makes, or that --all-on, --nullity or "
            "--quiet-patterns take in place of a file",
    .scope = scope::rule,
    .range = {"a side", 1, kMaxSide},
}};

// The question.

inline constexpr Option<type::Flag> kAllOnOption{{
    .name = "all-on",
    .value = "",
    .help = "Start from the fully lit board of --size, --game or --graph",
    .scope = scope::question,
}};
inline constexpr Option<type::Flag> kManyOption{{
    .name = "many",
    .value = "",
    .help = "Several boards, split by empty lines or one a line; the answers come in order",
    .scope = scope::solve | scope::check,
}};
inline constexpr Option<type::Flag> kTotalOption{{
    .name = "total",
    .value = "",
    .help = "With --fewest, only the sum of the presses of all the boards",
    .scope = scope::solve,
    .excludes = "count all quiet-patterns nullity explain output-format",
}};
inline constexpr Option<type::Flag> kCountOption{{
    .name = "count",
    .value = "",
    .help = "Only the number of solutions, or with --fewest of the shortest ones",
    .scope = scope::solve | scope::check,
    .excludes = "explain output-format",
}};
inline constexpr Option<type::Flag> kAllOption{{
    .name = "all",
    .value = "",
    .help = "That number and each solution as a grid, in ascending order; at most 10^6",
    .scope = scope::solve | scope::check,
    .excludes = "count explain",
}};
inline constexpr Option<type::Flag> kQuietPatternsOption{{
    .name = "quiet-patterns",
    .value = "",
    .help = "Sets of presses that keep a solved board solved, and generate all such sets",
    .scope = scope::solve | scope::check,
    .excludes = "all count explain fewest",
}};
inline constexpr Option<type::Flag> kNullityOption{{
    .name = "nullity",
    .value = "",
    .help = "Only the number k of quiet patterns; for a prime K, a solvable board has K^k solutions",
    .scope = scope::solve | scope::check,
    .excludes = "quiet-patterns all count explain fewest output-format",
}};
inline constexpr Option<type::Flag> kExplainOption{{
    .name = "explain",
    .value = "",
    .help = "After Impossible, a count and the lights that prove it, with weights if K > 2",
    .scope = scope::question,
}};
inline constexpr Option<type::Text> kOutputFormatOption{{
    .name = "output-format",
    .value = "contest|grid|pbm",
    .help = "The presses as a list, a grid or a bitmap; default pbm for a .pbm output, else contest",
    .scope = scope::question,
}};

// The recipe of new boards.

inline constexpr Option<type::Text> kLikeOption{{
    .name = "like",
    .value = "FILE",
    .help = "Take the size and holes, or the buttons and target, of this game",
    .scope = scope::gen,
    .excludes = "size",
}};
inline constexpr Option<PressesType> kPressesOption{{
    .name = "presses",
    .value = "K or A..B",
    .help =
        "A board proved to need exactly K presses; or levels that rise from A to B, none another turned or mirrored",
    .scope = scope::gen,
    .range = {"a number of presses"},
    .excludes = "density",
}};
inline constexpr Option<type::Flag> kUniqueOption{
    {.name = "unique", .value = "", .help = "With --presses: exactly one shortest solution", .scope = scope::gen}};
inline constexpr Option<type::Text> kSymmetryOption{{
    .name = "symmetry",
    .value = "mirror|turn|top-bottom",
    .help = "The board is its own left-right mirror image, its own half turn, or its own top-bottom mirror image",
    .scope = scope::gen,
}};
inline constexpr Option<type::Whole> kLevelsOption{{
    .name = "levels",
    .value = "N",
    .help = "N different boards, as --many reads them; a problem file also holds each one's par and solution",
    .scope = scope::gen,
    .range = {"a number of levels", 1, kMaxLevels},
}};

inline constexpr OptionSpec kOptions[] = {
    kLightsMember,        kButtonsMember, kMatrixMember,   kLevelsMember,       kParMember,      kSolutionMember,
    kGameOption,          kHexOption,     kGraphOption,    kCountersOption,     kDistanceOption, kPatternOption,
    kTorusOption,         kStatesOption,  kTargetOption,   kTargetFileOption,   kSymbolsOption,  kHoleOption,
    kSizeOption,          kAllOnOption,   kManyOption,     kTotalOption,        kCountOption,    kAllOption,
    kQuietPatternsOption, kNullityOption, kExplainOption,  kOutputFormatOption, kFewestOption,   kLikeOption,
    kPressesOption,       kUniqueOption,  kSymmetryOption, kLevelsOption,
};

}  // namespace gridsmith::flip
