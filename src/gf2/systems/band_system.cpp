#include "gf2/systems/band_system.hpp"

#include <algorithm>

#include "core/memory.hpp"

namespace gridsmith::gf2 {
namespace {

constexpr Word kValueBit = Word{1} << BandSystem::kMaxShared;

std::size_t band_stride_for(std::size_t width) { return words_for(width) + 1; }

}  // namespace

BandSystem::BandSystem(std::size_t local, std::size_t shared, std::size_t width)
    : local_(local), stride_(band_stride_for(width)), pivots_(local + shared), scratch_(words_for(local)) {
  bands_.reserve(local * stride_);
  prefer_huge_pages(bands_.data(), local * stride_ * sizeof(Word));
  bands_.resize(local * stride_);
}

double BandSystem::bytes_for(std::size_t local, std::size_t width) {
  return static_cast<double>(local) *
         static_cast<double>(band_stride_for(width) * sizeof(Word) + sizeof(Pivot) + sizeof(std::size_t));
}

std::span<const Word> BandSystem::band(std::size_t unknown) const {
  return std::span(bands_).subspan(unknown * stride_, pivots_[unknown].words);
}

std::size_t BandSystem::add(std::span<const std::size_t> unknowns, bool value) {
  Word tail = value ? kValueBit : 0;
  std::size_t word = scratch_.size();
  std::size_t end = 0;
  for (const std::size_t unknown : unknowns) {
    if (unknown >= local_) {
      tail ^= Word{1} << (unknown - local_);
      continue;
    }
    flip_bit(scratch_, unknown);
    word = std::min(word, unknown / kWordBits);
    end = std::max(end, unknown / kWordBits + 1);
  }
  std::size_t work = unknowns.size();
  for (; word < end; ++word)
    while (scratch_[word] != 0) {
      const std::size_t first = word * kWordBits + static_cast<std::size_t>(std::countr_zero(scratch_[word]));
      if (!pivots_[first].exists()) {
        while (scratch_[end - 1] == 0) --end;
        const std::span<Word> rest = std::span(scratch_).subspan(word, end - word);
        std::ranges::swap_ranges(rest, std::span(bands_).subspan(first * stride_, stride_));
        pivots_[first] = {tail, rest.size()};
        ++rank_;
        return work;
      }
      xor_into(std::span(scratch_).subspan(word), band(first));
      tail ^= pivots_[first].tail;
      end = std::max(end, word + pivots_[first].words);
      work += pivots_[first].words;
    }
  add_shared(tail);
  return work;
}

void BandSystem::add_shared(Word tail) {
  while ((tail & ~kValueBit) != 0) {
    Pivot& pivot = pivots_[local_ + static_cast<std::size_t>(std::countr_zero(tail))];
    if (!pivot.exists()) {
      pivot.tail = tail;
      ++rank_;
    }
    tail ^= pivot.tail;
  }
  if (tail != 0) consistent_ = false;
}

BitVector BandSystem::back_substitute(std::span<const Word> choice, bool with_values) const {
  BitVector values(words_for(pivots_.size()));
  Word tail_values = with_values ? kValueBit : 0;
  std::size_t free_left = nullity();
  for (std::size_t unknown = pivots_.size(); unknown-- > 0;) {
    const Pivot& pivot = pivots_[unknown];
    bool value = pivot.exists() ? std::popcount(pivot.tail & tail_values) % 2 != 0 : get_bit(choice, --free_left);
    if (pivot.words != 0) value ^= dot(band(unknown), std::span(values).subspan(unknown / kWordBits));
    if (!value) continue;
    set_bit(values, unknown);
    if (unknown >= local_) tail_values |= Word{1} << (unknown - local_);
  }
  return values;
}

}  // namespace gridsmith::gf2
