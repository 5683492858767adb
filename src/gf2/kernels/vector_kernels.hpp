#pragma once

// A kernel file includes this inside its target region, after kernels.hpp, which brings every standard header needed.
#include "gf2/kernels/kernels.hpp"

namespace gridsmith::gf2 {

// Lanes of 32 bits, because SSE2 cannot compare wider ones.
using Lane [[gnu::may_alias]] = std::int32_t;

/// The kernels that need only loads, stores and logic, written once for any vector width.
template <typename Simd>
class VectorKernels {
 public:
  static void add_sparse(const RowUpdate& update) {
    const std::size_t offset = update.slice.first_line * kLineWords;
    const std::size_t count = update.slice.lines * kLineVectors;
    for (std::size_t row = 0; row < update.targets.size(); ++row) {
      if (row + kPrefetchRows < update.targets.size()) __builtin_prefetch(update.targets[row + kPrefetchRows] + offset);
      Vector* target = vectors(update.targets[row] + offset);
      for (std::size_t word = 0; word < kPanelWords; ++word)
        for (Word rest = update.selectors[row].words[word]; rest != 0; rest &= rest - 1) {
          const Vector* source = vectors(update.sources[word * kWordBits + lowest_bit(rest)] + offset);
          for (std::size_t part = 0; part < count; ++part) target[part] ^= source[part];
        }
    }
  }

  static void add_dense(const RowUpdate& update, Scratch& scratch) {
    constexpr std::size_t kRowsThatRepayLargeTables = 600;
    if (update.targets.size() >= kRowsThatRepayLargeTables && update.sources.size() > kBitsOf<std::uint16_t>)
      add_by_tables<std::uint32_t>(update, scratch);  // Indices of 8 bits: 256 KiB of tables a pass, for L2.
    else
      add_by_tables<std::uint16_t>(update, scratch);  // Indices of 4 bits: 16 KiB, for L1.
  }

  static void sum_rows(const PanelBits* rows, const PanelBits& selector, PanelBits& sum) {
    Vector total[kPanelVectors] = {};
    for (std::size_t word = 0; word < kPanelWords; ++word)
      for (Word rest = selector.words[word]; rest != 0; rest &= rest - 1) {
        const Vector* row = vectors(rows[word * kWordBits + lowest_bit(rest)].words.data());
        for (std::size_t part = 0; part < kPanelVectors; ++part) total[part] ^= row[part];
      }
    for (std::size_t part = 0; part < kPanelVectors; ++part) vectors(sum.words.data())[part] = total[part];
  }

  static void add_where_set(std::span<PanelBits> rows, std::size_t column, const PanelBits& addend) {
    Vector added[kPanelVectors];
    for (std::size_t part = 0; part < kPanelVectors; ++part) added[part] = vectors(addend.words.data())[part];
    const Vector bit = Vector{} + static_cast<Lane>(1U << column % kLaneBits);
    for (PanelBits& row : rows) {
      const Lane lane = reinterpret_cast<const Lane*>(row.words.data())[column / kLaneBits];
      const Vector is_set = (bit & lane) == bit;
      for (std::size_t part = 0; part < kPanelVectors; ++part) vectors(row.words.data())[part] ^= added[part] & is_set;
    }
  }

 private:
  using Vector = typename Simd::Integers;

  template <typename Integer>
  static constexpr std::size_t kBitsOf = 8 * sizeof(Integer);
  static constexpr std::size_t kLaneBits = kBitsOf<Lane>;
  static constexpr std::size_t kChunkTables = 4;
  static constexpr std::size_t kPassChunks = 4;
  static constexpr std::size_t kLineVectors = kCacheLineBytes / sizeof(Vector);
  static constexpr std::size_t kPanelVectors = sizeof(PanelBits) / sizeof(Vector);
  static constexpr std::size_t kPrefetchRows = 16;

  static Vector* vectors(Word* words) { return reinterpret_cast<Vector*>(words); }
  static const Vector* vectors(const Word* words) { return reinterpret_cast<const Vector*>(words); }
  static unsigned lowest_bit(Word word) { return static_cast<unsigned>(std::countr_zero(word)); }

  /// The method of Four Russians: tabulates all sums of each few sources, one cache line wide. A `Chunk` of a selector
  /// holds the indices into kChunkTables tables.
  template <typename Chunk>
  static void add_by_tables(const RowUpdate& update, Scratch& scratch) {
    constexpr std::size_t kIndexBits = kBitsOf<Chunk> / kChunkTables;
    const std::size_t sources = update.sources.size();
    const std::size_t chunks = ceil_div(sources, kBitsOf<Chunk>);
    Word* tables = scratch.lines(std::min(chunks, kPassChunks) * kChunkTables << kIndexBits);
    for (std::size_t line = 0; line < update.slice.lines; ++line) {
      const std::size_t offset = (update.slice.first_line + line) * kLineWords;
      for (std::size_t chunk = 0; chunk < chunks; chunk += kPassChunks) {
        const std::size_t pass_chunks = std::min(kPassChunks, chunks - chunk);
        for (std::size_t table = 0; table < pass_chunks * kChunkTables; ++table) {
          const std::size_t first = std::min(chunk * kBitsOf<Chunk> + table * kIndexBits, sources);
          tabulate(update.sources.subspan(first, std::min(kIndexBits, sources - first)), offset,
                   tables + (table << kIndexBits) * kLineWords);
        }
        look_up<Chunk>(update, chunk, pass_chunks, offset, tables);
      }
    }
  }

  static void tabulate(std::span<const Word* const> sources, std::size_t offset, Word* table) {
    Vector* sums = vectors(table);
    for (std::size_t part = 0; part < kLineVectors; ++part) sums[part] = Vector{};
    std::size_t filled = kLineVectors;
    for (const Word* source : sources) {
      Vector added[kLineVectors];
      for (std::size_t part = 0; part < kLineVectors; ++part) added[part] = vectors(source + offset)[part];
      for (std::size_t entry = 0; entry < filled; entry += kLineVectors)
        for (std::size_t part = 0; part < kLineVectors; ++part)
          sums[filled + entry + part] = sums[entry + part] ^ added[part];
      filled *= 2;
    }
  }

  // Unrolled any further, g++ works out all addresses first and spills them.
  template <typename Chunk>
  [[gnu::noinline]] static void look_up(const RowUpdate& update, std::size_t first_chunk, std::size_t chunks,
                                        std::size_t offset, const Word* tables) {
    constexpr std::size_t kIndexBits = kBitsOf<Chunk> / kChunkTables;
    constexpr std::size_t kTableBytes = kCacheLineBytes << kIndexBits;
    const std::span<Word* const> targets = update.targets;
    const auto* indices = reinterpret_cast<const std::byte*>(update.selectors.data()) + first_chunk * sizeof(Chunk);
    for (std::size_t row = 0; row < targets.size(); ++row) {
      if (row + kPrefetchRows < targets.size()) __builtin_prefetch(targets[row + kPrefetchRows] + offset);
      Vector sum[kLineVectors] = {};
      const auto* table = reinterpret_cast<const std::byte*>(tables);
#pragma GCC unroll 1
      for (std::size_t chunk = 0; chunk < chunks; ++chunk) {
        Chunk bits;
        std::memcpy(&bits, indices + row * sizeof(PanelBits) + chunk * sizeof bits, sizeof bits);
        const Word scaled = Word{bits} * kCacheLineBytes;
        for (std::size_t index = 0; index < kChunkTables; ++index, table += kTableBytes) {
          const std::size_t place =
              std::rotr(scaled, static_cast<int>(index * kIndexBits)) & (kTableBytes - kCacheLineBytes);
          for (std::size_t part = 0; part < kLineVectors; ++part)
            sum[part] ^= reinterpret_cast<const Vector*>(table + place)[part];
        }
      }
      Vector* target = vectors(targets[row] + offset);
      for (std::size_t part = 0; part < kLineVectors; ++part) target[part] ^= sum[part];
    }
  }
};

}  // namespace gridsmith::gf2
