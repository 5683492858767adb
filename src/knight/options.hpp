#pragma once

#include "gridsmith/knight.hpp"
#include "request/common_options.hpp"

namespace gridsmith::knight {

static_assert(kWall == io::kGap && kUnreached == io::kGap);

inline constexpr io::NumberRule kTimeRule{"the time T", 0, kMaxTime};
inline constexpr io::NumberRule kPeriodRule{"a period", 1, kMaxPeriod};

inline constexpr Option<type::RowsWithNulls> kPeriodsMember{{
    .name = "periods",
    .value = "ROWS",
    .help = "A square opens at each multiple of its period; null is a wall",
    .scope = scope::problem_file,
    .range = kPeriodRule,
}};
inline constexpr Option<type::Whole> kTimeOption{{
    .name = "time",
    .value = "T",
    .help = "The second T, from 0 to 10^18; default the input's, or for gen the contest's largest",
    .scope = scope::rule,
    .range = kTimeRule,
}};
inline constexpr Option<type::Square> kStartOption{{
    .name = "start",
    .value = "R,C",
    .help = "The start, counted from 1; default the input's, or for gen a drawn one",
    .scope = scope::rule,
}};
inline constexpr Option<type::TwoWholes> kLeapOption{{
    .name = "leap",
    .value = "A,B",
    .help = "Move A squares one way and B the other; default 1,2",
    .scope = scope::rule,
}};
inline constexpr Option<type::Flag> kWaitOption{{
    .name = "wait",
    .value = "",
    .help = "In any second the knight may stay where it is, open or not",
    .scope = scope::rule,
}};
inline constexpr Option<type::Flag> kEarliestOption{{
    .name = "earliest",
    .value = "",
    .help = "The first second up to T on each square, or -; T up to 10^9 unless the knight may wait",
    .scope = scope::rule & ~scope::gen,
}};
inline constexpr Option<type::Square> kPathOption{{
    .name = "path",
    .value = "R,C",
    .help = "One route to this square, a line a second, or Impossible; up to 10^9 seconds",
    .scope = scope::rule & ~scope::gen,
}};
inline constexpr Option<type::Sides> kSizeOption = new_board_size(kMaxSide);
inline constexpr Option<type::Whole> kMaxPeriodOption{
    {.name = "max-period", .value = "K", .help = "The longest period", .scope = scope::gen, .range = kPeriodRule}};

inline constexpr OptionSpec kOptions[] = {kPeriodsMember, kSizeOption,     kTimeOption, kStartOption,    kLeapOption,
                                          kWaitOption,    kEarliestOption, kPathOption, kMaxPeriodOption};

}  // namespace gridsmith::knight
