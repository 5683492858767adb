#pragma once

#include "even/read.hpp"
#include "request/common_options.hpp"

namespace gridsmith::even {

inline constexpr Option<type::Rows> kCoinsMember{{.name = "coins",
                                                  .value = "ROWS",
                                                  .help = "The coins in each cell",
                                                  .scope = scope::problem_file,
                                                  .range = kCoinCount}};
inline constexpr Option<type::Sides> kSizeOption = new_board_size(kMaxCells);
inline constexpr Option<type::Whole> kMaxCoinsOption{{
    .name = "max-coins",
    .value = "K",
    .help = "The largest count; default 9",
    .scope = scope::gen,
    .range = {kCoinCount.what, 1, kCoinCount.highest},
}};

inline constexpr OptionSpec kOptions[] = {kCoinsMember, kFewestOption, kSizeOption, kMaxCoinsOption};

}  // namespace gridsmith::even
