#include "modular/coset/binary_ties.hpp"

#include <limits>
#include <utility>

#include "gf2/coset/lightest_word.hpp"
#include "gf2/coset/split/forecast.hpp"
#include "gf2/coset/split/list_decoder.hpp"

namespace gridsmith::modular {
namespace {

void pack_bits(std::span<const std::uint8_t> bytes, std::span<Word> bits) {
  for (std::size_t index = 0; index < bytes.size(); ++index)
    if (bytes[index] != 0) set_bit(bits, index);
}

}  // namespace

bool BinaryTies::suits(const Coset& coset, const Incumbent& incumbent) {
  constexpr std::size_t kFewestGenerators = 20;  // Fewer are swept in a millisecond.
  const std::size_t generators = coset.orders.size();
  // A listed word has a bit for each generator.
  return incumbent.wanted.ties && coset.arithmetic.modulus().value() == 2 && generators >= kFewestGenerators &&
         generators <= kWordBits;
}

BinaryTies::BinaryTies(const Coset& coset, const gf2::coset::Partitions& partitions, const Context& context)
    : partitions_(partitions) {
  const std::size_t length = coset.length();
  gf2::BitMatrix& rows = bits_.code.rows = gf2::BitMatrix(coset.orders.size(), length);
  for (std::size_t row = 0; row < rows.rows(); ++row) pack_bits(coset.generators.row(row), rows.row(row));
  bits_.code.pivots = gf2::echelonize_reduced(rows, length, context).pivots;
  bits_.word.resize(words_for(length));
  pack_bits(coset.word.row(0), bits_.word);
  bits_.weights.assign(length, 1);
  bits_.origins = gf2::coset::index_range(0, length);

  const double sweeping = gf2::coset::forecast_sweep(rows.rows(), length);
  plan_ = gf2::coset::plan_split(bits_, partitions, sweeping).value_or(gf2::coset::SplitPlan{.work = sweeping});
  plan_.columns = bits_.origins;
}

void BinaryTies::settle(Incumbent& incumbent, Workers& workers) const {
  gf2::BitVector lightest = bits_.word;
  gf2::coset::Basis basis;
  for (std::size_t row = 0; row < bits_.code.dimension(); ++row) basis.push_back(bits_.code.rows.row(row));
  const std::size_t least = gf2::coset::minimise_weight(lightest, basis, workers.context(), partitions_).lower_bound;
  workers.meter().checkpoint();
  if (least != count_bits(lightest)) return;

  gf2::coset::ListDecoder decoder(bits_, plan_, workers.context());
  gf2::coset::Allowance allowance{workers, std::numeric_limits<double>::max()};
  const std::optional<gf2::coset::Words> ties = decoder.list_once(least, allowance);
  if (!ties) return;
  incumbent.forget_ties();
  for (const gf2::coset::ListedWord& tie : ties->first(std::min(ties->size(), incumbent.wanted.kept + 1))) {
    gf2::BitVector bits = decoder.coset().word;
    for_each_bit({&tie.sum, 1}, [&](std::size_t row) { gf2::xor_into(bits, decoder.coset().code.rows.row(row)); });
    Bytes member(bits_.weights.size());
    for_each_bit(bits, [&](std::size_t index) { member[index] = 1; });
    incumbent.meet(member, static_cast<Weight>(least));
  }
  incumbent.ties = ties->size();
  incumbent.met_below = incumbent.weight + 1;
}

}  // namespace gridsmith::modular
