#pragma once

#include <cstddef>

#include "core/isa.hpp"
#include "flip/solver/methods/chase/row_chase.hpp"

namespace gridsmith::flip {

/// One step of a chase at D = 1: replaces the presses `above` by those of the row below `current`, which has a zero
/// word on either side. `centre` is all ones if a press flips its own cell.
/// RowChase would give the same row, from three times as many terms.
[[gnu::always_inline]] inline void step_row(Word* __restrict above, const Word* current, const Word* lights,
                                            Word centre, std::size_t words) {
  for (std::size_t word = 0; word < words; ++word)
    above[word] ^= lights[word] ^ (current[word] & centre) ^ neighbours_of(current + word);
}

void step_row_avx2(Word* above, const Word* current, const Word* lights, Word centre, std::size_t words);

}  // namespace gridsmith::flip
