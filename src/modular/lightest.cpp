#include "modular/lightest.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <optional>
#include <utility>

#include "gf2/bit_matrix.hpp"
#include "gf2/coset/lightest_word.hpp"
#include "gridsmith/error.hpp"
#include "modular/coset/search.hpp"

namespace gridsmith::modular {
namespace {

constexpr std::string_view kSearching = "searching for the fewest";
constexpr double kBytesOfVector = 48;  // A vector and its allocation, beside what it holds.

void scatter(std::span<const std::uint8_t> part, const Piece& piece, Bytes& word) {
  for (std::size_t index = 0; index < part.size(); ++index) word[piece.positions[index]] = part[index];
}

/// They are equally long. Their own comparison draws a false warning from g++ 12.
void sort_words(std::vector<Bytes>& words) {
  std::ranges::sort(words, [](const Bytes& left, const Bytes& right) {
    return std::memcmp(left.data(), right.data(), left.size()) < 0;
  });
}

/// Modulo 2, gf2/coset has better methods. It takes the pieces side by side, and shares the budget among them.
WeightBound minimise_in_bits(Bytes& word, std::span<const Piece> pieces, const Context& context) {
  std::vector<std::uint32_t> positions;
  std::size_t generators = 0;
  for (const Piece& piece : pieces) {
    positions.insert(positions.end(), piece.positions.begin(), piece.positions.end());
    generators += piece.generators.size();
  }
  require_memory(gf2::BitMatrix::bytes_for(generators, positions.size()) * gf2::coset::kCopiesOfBasis, "this search");
  gf2::BitMatrix rows(generators, positions.size());
  gf2::coset::Basis basis;
  std::size_t first = 0;
  for (const Piece& piece : pieces) {
    for (const Generator* generator : piece.generators) {
      const std::span<Word> row = rows.row(basis.size());
      for_each_entry(piece, *generator, [&](std::size_t index, std::uint8_t /*one*/) { set_bit(row, first + index); });
      basis.emplace_back(row);
    }
    first += piece.positions.size();
  }
  std::vector<Word> bits(words_for(positions.size()));
  for (std::size_t index = 0; index < positions.size(); ++index)
    if (word[positions[index]] != 0) set_bit(bits, index);
  const gf2::coset::WeightBound bound = gf2::coset::minimise_weight(bits, basis, context);
  for (std::size_t index = 0; index < positions.size(); ++index) word[positions[index]] = get_bit(bits, index) ? 1 : 0;
  if (bound.lower_bound == count_bits(bits)) return {bound.lower_bound};
  return {bound.lower_bound, bound.out_of_memory ? Limit::memory : Limit::budget};
}

WeightBound minimise_piece(Bytes& word, const Piece& piece, const RowArithmetic& arithmetic, Workers& workers) {
  std::optional<Incumbent> incumbent;
  const Limit limit = limit_that_stops(workers.context(), [&] {
    const Coset coset(word, piece, arithmetic);
    search(coset, incumbent.emplace(coset.word.row(0), Wanted{}), workers);
  });
  if (!incumbent) return {0, limit};
  scatter(incumbent->word, piece, word);
  if (incumbent->settled()) return {static_cast<std::uint64_t>(incumbent->weight)};
  return {static_cast<std::uint64_t>(incumbent->met_below), limit};
}

/// Settles every piece for its ties, and gives `take` each one.
template <typename Take>
void search_ties(const Bytes& word, std::span<const Piece> pieces, Modulus modulus, std::size_t kept,
                 const Context& context, const gf2::coset::Partitions& partitions, Take take) {
  const RowArithmetic arithmetic(modulus, context.isa());
  Workers workers(context, kSearching);
  for (const Piece& piece : pieces) {
    const Coset coset(word, piece, arithmetic);
    Incumbent incumbent(coset.word.row(0), {.ties = true, .kept = kept});
    gf2::coset::Partitions of_piece;
    for (const gf2::coset::Partition& partition : partitions)
      of_piece.emplace_back([&](std::size_t index) { return partition(piece.positions[index]); });
    search(coset, incumbent, workers, of_piece);
    take(incumbent);
  }
}

/// More than this would be refused by require_listable.
std::size_t ties_to_keep(std::span<const Piece> pieces, std::size_t length, std::size_t most) {
  if (pieces.empty() || pieces.back().members <= kMostListedMembers) return most;
  const double fitting = usable_memory() / (2 * (static_cast<double>(length) + kBytesOfVector));
  return static_cast<std::size_t>(std::min(static_cast<double>(most), fitting + 1));
}

}  // namespace

WeightBound minimise_weight(Bytes& word, std::span<const Generator> generators, Modulus modulus,
                            const Context& context) {
  constexpr double kLikelyProved = 0x1p32;  // A few seconds of sweeping.
  const std::vector<Piece> pieces = split_into_pieces(word.size(), generators);
  WeightBound total{static_cast<std::uint64_t>(weight_of(word))};
  for (const Piece& piece : pieces)
    for (const std::uint32_t position : piece.positions) total.lower_bound -= word[position];
  const auto add = [&](WeightBound bound) {
    total.lower_bound += bound.lower_bound;
    total.limit = std::max(total.limit, bound.limit);
  };

  const RowArithmetic arithmetic(modulus, context.isa());
  Workers workers(context, kSearching);
  for (std::span<const Piece> rest = pieces; !rest.empty(); rest = rest.subspan(1)) {
    if (total.limit != Limit::none && context.out_of_time()) break;
    if (modulus.value() == 2 && rest[0].members > kMostListedMembers) {
      add({0, limit_that_stops(context, [&] { add(minimise_in_bits(word, rest, context)); })});
      break;
    }
    if (rest[0].members <= kLikelyProved) {
      add(minimise_piece(word, rest[0], arithmetic, workers));
      continue;
    }
    const Context own = context.with_share_of_budget(1 / static_cast<double>(rest.size()));
    Workers own_workers(own, kSearching);
    add(minimise_piece(word, rest[0], arithmetic, own_workers));
  }
  return total;
}

std::vector<std::uint64_t> count_lightest(const Bytes& word, std::span<const Generator> generators, Modulus modulus,
                                          const Context& context, const gf2::coset::Partitions& partitions) {
  std::vector<std::uint64_t> counts;
  search_ties(word, split_into_pieces(word.size(), generators), modulus, 0, context, partitions,
              [&](const Incumbent& incumbent) { counts.push_back(incumbent.ties); });
  return counts;
}

std::vector<Bytes> lightest_members(const Bytes& word, std::span<const Generator> generators, Modulus modulus,
                                    std::size_t most, const Context& context,
                                    const gf2::coset::Partitions& partitions) {
  const std::vector<Piece> pieces = split_into_pieces(word.size(), generators);
  const std::size_t kept = ties_to_keep(pieces, word.size(), most);
  std::vector<std::vector<Bytes>> parts;
  double count = 1;
  search_ties(word, pieces, modulus, kept, context, partitions, [&](Incumbent& incumbent) {
    count *= static_cast<double>(incumbent.ties);
    require_listable(count, word.size(), most);
    parts.push_back(std::move(incumbent.tied));
  });

  std::vector<Bytes> members{word};
  for (std::size_t index = 0; index < pieces.size(); ++index)
    if (parts[index].size() == 1) scatter(parts[index][0], pieces[index], members[0]);
  for (std::size_t index = 0; index < pieces.size(); ++index) {
    if (parts[index].size() == 1) continue;
    const std::size_t known = members.size();
    members.resize(known * parts[index].size());
    for (std::size_t member = members.size(); member-- > 0;) {
      if (member >= known) members[member] = members[member % known];
      scatter(parts[index][member / known], pieces[index], members[member]);
    }
  }
  sort_words(members);
  return members;
}

std::vector<Bytes> all_members(const Bytes& word, std::span<const Generator> generators, Modulus modulus,
                               const Context& context) {
  const Coset coset(word, whole_piece(word.size(), generators), RowArithmetic(modulus, context.isa()));
  const std::size_t cache_lines = coset.word.stride() / kCacheLineBytes;
  Meter meter(context, "listing", coset.members * static_cast<double>(cache_lines));
  std::vector<Bytes> members;
  members.reserve(static_cast<std::size_t>(coset.members));
  for_each_member(coset, meter, [&](std::span<const std::uint8_t> member, Weight /*weight*/) {
    members.emplace_back(member.begin(), member.end());
  });
  sort_words(members);
  return members;
}

void require_listable(double words, std::size_t length, std::size_t most) {
  if (words > static_cast<double>(most))
    throw LimitError(fmt::format("there are more than {} solutions, which is the most that can be listed", most));
  require_memory(2 * words * (static_cast<double>(length) + kBytesOfVector), "this list of solutions");
}

}  // namespace gridsmith::modular
