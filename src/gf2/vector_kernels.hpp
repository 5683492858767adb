#pragma once

// A kernel file includes this inside its target region, after kernels.hpp, which brings every standard header needed.
#include "gf2/kernels.hpp"

namespace gridsmith::gf2 {

// Lanes of 32 bits, because SSE2 cannot compare wider ones. A bare template argument would lose these attributes.
using Lane [[gnu::may_alias]] = std::int32_t;
struct Register128 {
  using Vector [[gnu::vector_size(16), gnu::may_alias]] = std::int32_t;
};
struct Register256 {
  using Vector [[gnu::vector_size(32), gnu::may_alias]] = std::int32_t;
};

/// The kernels that need only loads, stores and logic, written once for any vector width.
template <typename Register>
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
    if (update.targets.size() >= kRowsThatRepayLargeTables)
      add_by_tables<8, 2>(update, scratch);  // 256 KiB of tables, for L2.
    else
      add_by_tables<4, 1>(update, scratch);  // 16 KiB, for L1.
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
  using Vector = typename Register::Vector;

  static constexpr std::size_t kLaneBits = 32;
  static constexpr std::size_t kLineVectors = kCacheLineBytes / sizeof(Vector);
  static constexpr std::size_t kPanelVectors = sizeof(PanelBits) / sizeof(Vector);
  static constexpr std::size_t kPrefetchRows = 16;

  static Vector* vectors(Word* words) { return reinterpret_cast<Vector*>(words); }
  static const Vector* vectors(const Word* words) { return reinterpret_cast<const Vector*>(words); }
  static unsigned lowest_bit(Word word) { return static_cast<unsigned>(std::countr_zero(word)); }

  /// The method of Four Russians: tabulate all sums of each kIndexBits sources, one cache line wide.
  template <std::size_t kIndexBits, std::size_t kPassWords>
  static void add_by_tables(const RowUpdate& update, Scratch& scratch) {
    constexpr std::size_t kPassTables = kPassWords * kWordBits / kIndexBits;
    Word* tables = scratch.lines(kPassTables << kIndexBits);
    for (std::size_t line = 0; line < update.slice.lines; ++line) {
      const std::size_t offset = (update.slice.first_line + line) * kLineWords;
      for (std::size_t word = 0; word < words_for(update.sources.size()); word += kPassWords) {
        for (std::size_t table = 0; table < kPassTables; ++table) {
          const std::size_t first = std::min(word * kWordBits + table * kIndexBits, update.sources.size());
          const std::size_t count = std::min(kIndexBits, update.sources.size() - first);
          tabulate(update.sources.subspan(first, count), offset, tables + (table << kIndexBits) * kLineWords);
        }
        look_up<kIndexBits, kPassWords>(update, word, offset, tables);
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

  template <std::size_t kIndexBits, std::size_t kPassWords>
  static void look_up(const RowUpdate& update, std::size_t first_word, std::size_t offset, const Word* tables) {
    constexpr std::size_t kWordTables = kWordBits / kIndexBits;
    constexpr std::size_t kTableBytes = kCacheLineBytes << kIndexBits;
    constexpr int kLineShift = std::countr_zero(kCacheLineBytes);
    const std::span<Word* const> targets = update.targets;
    const PanelBits* selectors = update.selectors.data();
    for (std::size_t row = 0; row < targets.size(); ++row) {
      if (row + kPrefetchRows < targets.size()) __builtin_prefetch(targets[row + kPrefetchRows] + offset);
      Vector* target = vectors(targets[row] + offset);
      Vector sum[kLineVectors] = {};
      const auto* table = reinterpret_cast<const std::byte*>(tables);
      for (std::size_t word = 0; word < kPassWords; ++word) {
        const Word selector = selectors[row].words[first_word + word];
#pragma GCC unroll 16
        for (std::size_t index = 0; index < kWordTables; ++index, table += kTableBytes) {
          // One rotation both finds the index and scales it to bytes.
          const Word rotated = std::rotr(selector, static_cast<int>(index * kIndexBits) - kLineShift);
          const Vector* entry = reinterpret_cast<const Vector*>(table + (rotated & (kTableBytes - kCacheLineBytes)));
          for (std::size_t part = 0; part < kLineVectors; ++part) sum[part] ^= entry[part];
        }
      }
      for (std::size_t part = 0; part < kLineVectors; ++part) target[part] ^= sum[part];
    }
  }
};

}  // namespace gridsmith::gf2
