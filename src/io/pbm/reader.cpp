#include "io/pbm.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "core/bits.hpp"
#include "core/memory.hpp"
#include "io/board_reader.hpp"
#include "io/pbm/pixel_bytes.hpp"
#include "io/scan/cursor.hpp"
#include "io/text.hpp"

namespace gridsmith::io {
namespace {

constexpr std::string_view kWhiteSpace = " \t\r\n\v\f";

class PbmReader {
 public:
  /// Only with a listener may anything follow the bitmap.
  PbmReader(Source& source, const Listener* listener) : cursor_(source), listener_(listener) {
    if (listener != nullptr && listener->progress)
      cursor_.report_to([this] {
        listener_->progress("reading",
                            static_cast<double>(row_) / static_cast<double>(std::max<std::size_t>(1, size_.rows)));
      });
  }

  BitGrid read(std::size_t most_side) {
    const std::string_view magic = next_word();
    const bool raw = magic == "P4";
    if (!raw && magic != "P1") fail("a PBM bitmap, which starts with P1 or P4");
    cursor_.skip(magic.size(), magic.size());
    size_.columns = read_side({"the width", 1, most_side});
    size_.rows = read_side({"the height", 1, most_side});
    if (raw) skip_header_end();

    std::vector<Word> words;
    const std::size_t stride = words_for(size_.columns);
    for (; row_ < size_.rows; ++row_) {
      if (words.size() + stride > words.capacity()) reserve_more(words, Size{size_.rows, stride}.area());
      words.resize(words.size() + stride);
      const std::span<Word> bits = std::span(words).last(stride);
      raw ? read_raw_row(row_, bits) : read_plain_row(row_, bits);
    }
    read_end(raw);
    return BitGrid::from_words(size_, std::move(words));
  }

 private:
  /// A header may promise more than the file holds, so the room grows with what has been read.
  static void reserve_more(std::vector<Word>& words, std::size_t promised) {
    constexpr std::size_t kMostWordsOnTrust = std::size_t{1} << 21;
    constexpr std::size_t kGrowth = 8;
    words.reserve(std::min(promised, std::max(kMostWordsOnTrust, kGrowth * words.size())));
    prefer_huge_pages(words.data(), words.capacity() * sizeof(Word));
  }

  void read_end(bool raw) {
    const bool set_off = cursor_.ahead(1).find_first_of(kWhiteSpace) == 0;
    const std::string_view word = next_word();
    if (word.empty()) return;
    // More pixels show that the header is wrong, and a second image would be lost.
    const bool is_data = word.starts_with('0') || word.starts_with('1') || word == "P1" || word == "P4";
    if (raw || !set_off || is_data || listener_ == nullptr) fail("the end of the file after the bitmap");
    if (listener_->note)
      listener_->note(
          at({cursor_.name(), cursor_.position().line}) +
          fmt::format("skipped what follows the {}x{} bitmap, from {}", size_.rows, size_.columns, quote(word)));
  }

  void skip_comment() {
    if (!cursor_.ahead(1).starts_with('#')) return;
    for (auto rest = cursor_.ahead(1); !rest.empty() && rest[0] != '\n' && rest[0] != '\r'; rest = cursor_.ahead(1))
      cursor_.skip(1, 1);
  }

  /// Moves to the next word, and shows it, or the start of a long one.
  std::string_view next_word() {
    constexpr std::size_t kMostBytes = 40;
    for (;;) {
      skip_comment();
      if (cursor_.skip_line_break()) continue;
      const std::string_view rest = cursor_.ahead(kMostBytes).substr(0, kMostBytes);
      if (rest.empty() || kWhiteSpace.find(rest.front()) == std::string_view::npos)
        return rest.substr(0, std::min(rest.find_first_of(kWhiteSpace), rest.find('#')));
      cursor_.skip(1, 1);
    }
  }

  std::size_t read_side(const NumberRule& rule) {
    const std::string_view word = next_word();
    const std::optional<std::uint64_t> side = rule.parse(word);
    if (!side) fail(rule.describe());
    cursor_.skip(word.size(), word.size());
    return *side;
  }

  // Exactly one byte of white space ends the header, because the pixels may start with any byte.
  void skip_header_end() {
    skip_comment();
    const std::string_view rest = cursor_.ahead(2);
    header_ends_in_crlf_ = rest.starts_with("\r\n");
    if (!rest.empty()) cursor_.skip_lines(1, 1);
  }

  void read_raw_row(std::size_t row, std::span<Word> bits) {
    const std::size_t bytes = ceil_div(size_.columns, 8);
    const std::string_view rest = cursor_.ahead(bytes + 1);
    if (rest.size() < bytes)
      cursor_.fail(cursor_.position(), fmt::format("expected {} for row {} of {}, found the end of the file",
                                                   count_of(bytes, "byte"), row + 1, size_.rows));
    if (header_ends_in_crlf_ && row + 1 == size_.rows && rest.size() > bytes)
      cursor_.fail(cursor_.position(), "expected one byte between a P4 header and its pixels, found CRLF");
    copy_pixels(reinterpret_cast<char*>(bits.data()), rest.data(), bytes, isa_);
    cursor_.skip(bytes, bytes);
  }

  void read_plain_row(std::size_t row, std::span<Word> bits) {
    for (std::size_t column = 0; column < size_.columns; ++column) {
      std::string_view rest = cursor_.ahead(2);
      if (rest.starts_with(' ')) cursor_.skip(1, 1);
      rest = cursor_.ahead(1);
      if (!rest.starts_with('0') && !rest.starts_with('1')) rest = next_word();
      if (!rest.starts_with('0') && !rest.starts_with('1'))
        fail(fmt::format("a pixel (0 or 1) for row {}, column {}", row + 1, column + 1));
      bits[column / kWordBits] |= static_cast<Word>(rest.front() - '0') << (column % kWordBits);
      cursor_.skip(1, 1);
    }
  }

  [[noreturn]] void fail(std::string_view expected) {
    const std::string_view word = next_word();
    cursor_.fail(cursor_.position(),
                 fmt::format("expected {}, found {}", expected, word.empty() ? "the end of the file" : quote(word)));
  }

  Cursor cursor_;
  const Listener* listener_;
  Isa isa_ = best_isa();
  Size size_;
  std::size_t row_ = 0;
  bool header_ends_in_crlf_ = false;
};

}  // namespace

BitGrid read_pbm(Source& source, std::size_t most_side) { return PbmReader(source, nullptr).read(most_side); }

BitGrid read_pbm_board(Source& source, std::size_t most_side, const Listener& listener) {
  return PbmReader(source, &listener).read(most_side);
}

}  // namespace gridsmith::io
