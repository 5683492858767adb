#pragma once

// Included inside an instruction set's region, so it must bring in nothing that plain_run.hpp has not.
#include "io/scan/plain_run.hpp"

namespace gridsmith::io {

/// `Block` loads 64 bytes and answers questions about them with a bit for each byte.
template <typename Block>
PlainRun read_plain_run_with(std::string_view text, PlainRule rule, std::uint64_t most, BitBuffer& parities) {
  PlainRun run;
  while (text.size() - run.bytes >= kPlainBlockBytes && run.numbers < most) {
    const Block block(text.data() + run.bytes);
    const Word digits = block.digits_up_to(rule.only_bits ? '1' : '9');
    const Word spaces = block.equal_to(' ');
    const Word separators = rule.separator == ' ' ? spaces : block.equal_to(rule.separator);
    const Word feeds = block.equal_to('\n');
    const Word returns = block.equal_to('\r');

    const Word gap_starts = (digits << 1 | 1) & ~digits;
    Word unusual = ~(digits | spaces | (separators & gap_starts));
    unusual = rule.free_layout ? unusual & ~(feeds | returns) : unusual | (gap_starts & ~separators);
    Word too_long = digits & digits << 1;
    if (!rule.only_bits && too_long != 0) {
      if ((block.equal_to('0') & too_long >> 1 & ~too_long) != 0) break;
      for (const int shift : {2, 4, 8, 3}) too_long &= too_long << shift;  // Runs of 4, 8, 16 and then 19 digits.
    }
    unusual |= too_long;
    if (!rule.takes_zero) unusual |= block.equal_to('0') & ~(digits << 1);

    Word last_digits = digits & (spaces | separators | feeds | returns) >> 1 & (unusual - 1) & ~unusual;
    auto count = static_cast<std::size_t>(__builtin_popcountll(last_digits));
    for (; count > most - run.numbers; --count) last_digits ^= Word{1} << (63 - __builtin_clzll(last_digits));
    if (count == 0) break;

    const auto bytes = static_cast<std::size_t>(64 - __builtin_clzll(last_digits));
    if (const Word breaks = (feeds | (returns & ~(feeds >> 1))) & low_bits(bytes); breaks != 0) {
      std::uint64_t above = run.numbers_above;
      // With no separator in the block, no line but the first can hold two numbers.
      const bool is_column = rule.row_width == 1 && (spaces | separators) == 0;
      const Word checked = is_column ? breaks & -breaks : breaks;
      for (Word rest = rule.row_width == 0 ? 0 : checked; rest != 0; rest &= rest - 1) {
        const auto in_block = static_cast<std::uint64_t>(__builtin_popcountll(last_digits & (rest ^ (rest - 1))));
        const std::uint64_t on_line = rule.numbers_before + run.numbers + in_block - above;
        if (on_line != 0 && on_line != rule.row_width) return run;
        above += on_line;
      }
      run.numbers_above = is_column ? rule.numbers_before + run.numbers + count - 1 : above;
      run.line_breaks += static_cast<std::uint64_t>(__builtin_popcountll(breaks));
      run.last_line_start = run.bytes + static_cast<std::size_t>(64 - __builtin_clzll(breaks));
    }
    parities.append(block.parities_at(last_digits), count);
    run.numbers += count;
    run.bytes += bytes;
  }
  return run;
}

}  // namespace gridsmith::io
