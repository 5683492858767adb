#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "core/isa.hpp"
#include "io/scan/bit_buffer.hpp"

/// The tokenizer's fast path: takes the parities of plainly written numbers, 64 bytes at a time.
/// It stops before anything unusual, so only the tokenizer ever decides that input is wrong.
namespace gridsmith::io {

inline constexpr std::size_t kPlainBlockBytes = 64;

struct PlainRule {
  /// Only 0 and 1 are plain. Otherwise any number of up to 18 digits is, with no leading zero.
  bool only_bits = false;
  bool takes_zero = true;
  /// A gap is spaces, after at most one of these.
  char separator = ' ';
  /// Whether a gap may hold line breaks and may lack the separator.
  bool free_layout = true;
  /// Unless it is 0, a line break is plain only after exactly this many numbers on its line, or none.
  std::uint64_t row_width = 0;
  /// The numbers that the first line has before the run.
  std::uint64_t numbers_before = 0;
};

struct PlainRun {
  std::uint64_t numbers = 0;
  /// Up to the last digit of the last number.
  std::size_t bytes = 0;
  std::uint64_t line_breaks = 0;
  /// Where the line after the last break starts.
  std::size_t last_line_start = 0;
  /// The numbers up to the last break, with those before the run. Counted only under a `row_width`.
  std::uint64_t numbers_above = 0;
  /// Where the run starts. The tokenizer sets it, and it lasts until that is next called.
  const char* text = nullptr;
};

/// Appends the parities of up to `most` numbers. `text` starts right after a number.
[[nodiscard]] PlainRun read_plain_run(std::string_view text, PlainRule rule, std::uint64_t most, BitBuffer& parities,
                                      Isa isa);

[[nodiscard]] PlainRun read_plain_run_avx2(std::string_view text, PlainRule rule, std::uint64_t most,
                                           BitBuffer& parities);

}  // namespace gridsmith::io
