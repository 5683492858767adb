#include "flip/solver/methods/method.hpp"

#include <algorithm>

#include "core/meter.hpp"
#include "core/random.hpp"
#include "gf2/bit_slices.hpp"
#include "gf2/elimination.hpp"

namespace gridsmith::flip {

void add_grid(BitGrid& sum, const BitGrid& term) {
  for (std::size_t row = 0; row < sum.rows(); ++row) gf2::xor_into(sum.row(row), term.row(row));
}

bool share_odd_count(const BitGrid& first, const BitGrid& second) {
  bool odd = false;
  for (std::size_t row = 0; row < first.rows(); ++row) odd ^= gf2::dot(first.row(row), second.row(row));
  return odd;
}

Forecast dense_forecast(std::size_t equations, std::size_t unknowns) {
  constexpr double kPerBitOperation = 1.2e-4;
  constexpr double kPerEntry = 0.15;  // Writing the matrix, and finding the pivots of each panel.
  constexpr double kPerEquation = 50;
  const double entries = real(equations) * real(unknowns);
  return {entries * (real(unknowns) * kPerBitOperation + kPerEntry) + kPerEquation * real(equations),
          gf2::BitMatrix::bytes_for(equations, unknowns + 1)};
}

std::vector<BitGrid> BoardSolver::null_space(const Context& context) const {
  const std::size_t count = nullity();
  constexpr std::size_t kLeastWork = 1 << 17;  // A set can cost far more to find than to write.
  const std::size_t work = std::max(kLeastWork, size_.rows * words_for(size_.columns));
  Meter meter(context, "listing the null space", real(count) * real(work));
  std::vector<BitGrid> basis;
  basis.reserve(count);
  gf2::BitVector choice(words_for(count));
  for (std::size_t index = 0; index < count; ++index) {
    flip_bit(choice, index);
    basis.push_back(quiet_set(choice, context));
    flip_bit(choice, index);
    meter.advance(work);
  }
  return basis;
}

// Half of all quiet sets are proofs, so a few draws find one. On a board that somebody might read, bisection then
// narrows it to one set of the basis, which tends to be far smaller.
BitGrid BoardSolver::proof(const BitGrid& lights, bool small, const Context& context) const {
  constexpr int kMaxDraws = 256;
  constexpr double kLargestReadableArea = 1 << 16;
  const std::size_t count = nullity();
  const auto is_proof = [&](const BitGrid& quiet) { return share_odd_count(quiet, lights); };
  Random random(1);
  gf2::BitVector choice(words_for(count));
  const auto part = [&](std::size_t first, std::size_t end) {
    gf2::BitVector bits(choice.size());
    gf2::xor_bits(bits, first, choice, first, end - first);
    return quiet_set(bits, context);
  };
  for (int draw = 0; draw < kMaxDraws; ++draw) {
    std::ranges::generate(choice, [&] { return random.word(); });
    BitGrid quiet = part(0, count);
    if (!is_proof(quiet)) continue;
    if (!small || real(size_.rows) * real(size_.columns) > kLargestReadableArea) return quiet;
    std::size_t first = 0;
    for (std::size_t end = count; end - first > 1;) {
      const std::size_t middle = (first + end) / 2;
      if (is_proof(part(first, middle))) {
        end = middle;
      } else {
        first = middle;  // The parity is odd over the whole range, so it is odd over the other half.
      }
    }
    return part(first, first + 1);
  }
  throw Error("internal fault: an impossible flip board has no proof");
}

}  // namespace gridsmith::flip
