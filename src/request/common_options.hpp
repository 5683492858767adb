#pragma once

#include "core/context.hpp"
#include "request/option_types.hpp"

/// The options that several puzzles take.
namespace gridsmith {

inline constexpr unsigned kAnyCall = scope::question | scope::gen;

inline constexpr Option<type::Text> kFormatOption{{
    .name = "format",
    .value = "contest|grid|pbm|json|tatham|problem",
    .help = "How the board is written; default by the file's extension (.csv, .tsv, .pbm, .json), else by its shape",
    .scope = kAnyCall | scope::title_line,
}};
inline constexpr Option<type::TwoWholes> kSkipOption{{
    .name = "skip",
    .value = "R,C",
    .help = "Drop the first R rows and C columns of a grid; 0,0 says that all of them are cells",
    .scope = scope::question | scope::title_line,
}};
inline constexpr Option<type::Whole> kThreadsOption{{
    .name = "threads",
    .value = "N",
    .help = "Use at most N threads; default all cores when the work is large",
    .scope = scope::question,
    .range = {"a thread count", 1, kMaxThreads},
}};
inline constexpr Option<type::Seconds> kBudgetOption{{
    .name = "budget",
    .value = "SECONDS",
    .help =
        "Give up the proof after this long; default 10 for flip --fewest, a far knight and each board of --presses, "
        "else none",
    .scope = kAnyCall,
}};
inline constexpr Option<type::Flag> kJsonOption{
    {.name = "json", .value = "", .help = "Print one JSON object", .scope = scope::solve}};
inline constexpr Option<type::Text> kOutputOption{{
    .name = "output",
    .value = "PATH",
    .help = "Write to this file, whole or not at all",
    .short_name = "-o",
    .scope = scope::solve | scope::gen,
}};

inline constexpr Option<type::Text> kPictureOption{{
    .name = "output",
    .value = "PATH",
    .help = "Write a page (.html), a figure (.svg) or plain text (.txt)",
    .short_name = "-o",
    .scope = scope::show,
}};
inline constexpr Option<type::Whole> kAtOption{{
    .name = "at",
    .value = "T",
    .help = "Show this second, or the board after this many steps",
    .scope = scope::show,
    .range = {"a second or a number of steps"},
}};
inline constexpr Option<type::Text> kWindowOption{{
    .name = "window",
    .value = "R,C[:R,C]",
    .help = "Draw the part from this top left corner, to this bottom right one",
    .scope = scope::show,
}};
inline constexpr Option<type::Text> kAnswerOption{{.name = "answer",
                                                   .value = "FILE",
                                                   .help = "Draw this output, up to its first illegal step",
                                                   .scope = scope::show}};
inline constexpr Option<type::Flag> kHideSolutionOption{{
    .name = "hide-solution",
    .value = "",
    .help = "Draw only the board and its goal; a page of flip opens as a game",
    .scope = scope::show,
}};

inline constexpr Option<type::Text> kFamilyOption{{
    .name = "family",
    .value = "NAME",
    .help = "The kind of board; default the first that takes the options given",
    .scope = scope::gen,
}};
inline constexpr Option<type::Whole> kSeedOption{{
    .name = "seed",
    .value = "S",
    .help = "Gives the same bytes everywhere; default a fresh one, told to stderr",
    .scope = scope::gen,
    // Any larger number is read as 2^64 - 1, so that value cannot be told from an overflow.
    .range = {"a seed", 0, ~std::uint64_t{1}},
}};
inline constexpr Option<type::Share> kDensityOption{{
    .name = "density",
    .value = "P",
    .help = "The share of ones, lights, presses or odd cells, as 0.3 or 30%",
    .scope = scope::gen,
}};

inline constexpr Option<type::Text> kPuzzleMember{
    {.name = "puzzle", .value = "NAME", .help = "The puzzle's name; may be left out", .scope = scope::problem_file}};
inline constexpr Option<type::Text> kNameMember{
    {.name = "name", .value = "TEXT", .help = "A name for people to read", .scope = scope::problem_file}};

inline constexpr OptionSpec kCommonOptions[] = {
    kOutputOption,       kPictureOption, kJsonOption,   kAtOption,      kWindowOption, kAnswerOption,
    kHideSolutionOption, kFamilyOption,  kSeedOption,   kDensityOption, kFormatOption, kSkipOption,
    kThreadsOption,      kBudgetOption,  kPuzzleMember, kNameMember,
};

/// These are for a puzzle to list among its own.
inline constexpr Option<type::Flag> kFewestOption{
    {.name = "fewest", .value = "", .help = "The fewest presses or moves, with a proof", .scope = scope::question}};

[[nodiscard]] constexpr Option<type::Sides> new_board_size(std::uint64_t most_side) {
  return {{.name = "size",
           .value = "N or RxC",
           .help = "The sides of the board; default the contest's largest",
           .scope = scope::gen,
           .range = {"a side", 1, most_side}}};
}

}  // namespace gridsmith
