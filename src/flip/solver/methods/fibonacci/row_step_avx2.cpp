#include "flip/solver/methods/fibonacci/row_step.hpp"

GRIDSMITH_BEGIN_AVX2
namespace gridsmith::flip {

void step_row_avx2(Word* above, const Word* current, const Word* lights, Word centre, std::size_t words) {
  step_row(above, current, lights, centre, words);
}

}  // namespace gridsmith::flip
GRIDSMITH_END_TARGET
