#include <algorithm>
#include <array>
#include <cstring>
#include <optional>
#include <utility>
#include <vector>

#include "core/memory.hpp"
#include "core/thread_pool.hpp"
#include "knight/solver/stepping/kernels/kernels.hpp"
#include "knight/solver/stepping/stepper.hpp"
#include "knight/solver/stepping/wide/calendar.hpp"
#include "knight/solver/stepping/wide/wide_layout.hpp"

namespace gridsmith::knight {
namespace {

constexpr std::size_t kChunkBytes = 8 << 10;      // A chunk's open squares stay in the first-level cache.
constexpr std::size_t kMaxBandBytes = 128 << 10;  // A band stays in the second-level cache.
constexpr std::size_t kMinBandBytes = 8 << 10;    // Less is not worth a thread.
constexpr std::size_t kMaxBandThreads = 16;       // Each has two strings of its own, which must fit the memory limit.
constexpr std::size_t kMaxTileSeconds = 64;

// The parts of a second in a profile of bench/knight's `step`.
constexpr Effort kLookUpEffort = 30;  // Finding the second's masks and lists.
constexpr Effort kByteEffort = 0.05;  // The kernel, for a byte of the string.
// A jump moves the calendar's window, which reads every square.
constexpr Effort kWindowEffort = 5000;
constexpr Effort kWindowEffortPerSquare = 2;

/// Strings of squares, with margins of zeros between and around them.
class BitStrings {
 public:
  BitStrings() = default;
  BitStrings(const WideLayout& layout, std::size_t count)
      : margin_(layout.margin()), pitch_(margin_ + layout.bytes()), bytes_(count * pitch_ + margin_) {}

  [[nodiscard]] std::uint8_t* operator[](std::size_t index) { return &bytes_[margin_ + index * pitch_]; }
  [[nodiscard]] const std::uint8_t* operator[](std::size_t index) const { return &bytes_[margin_ + index * pitch_]; }

 private:
  std::size_t margin_ = 0;
  std::size_t pitch_ = 0;
  AlignedVector<std::uint8_t> bytes_;
};

struct alignas(kCacheLineBytes) Workspace {
  BitStrings strings;
  Openings openings;
};

unsigned threads_for(const Board& board, const WideLayout& layout, const Context& context) {
  constexpr double kBytesWorthThreads = 4e6;
  const std::size_t bands = layout.bytes() / std::max(kMinBandBytes, 2 * layout.margin());
  if (bands < 2 || static_cast<double>(layout.bytes()) * static_cast<double>(board.time()) < kBytesWorthThreads)
    return 1;
  return static_cast<unsigned>(std::min({bands, kMaxBandThreads, std::size_t{context.threads()}}));
}

/// Cuts the board into bands and time into tiles. A band is stepped through a whole tile at once, together with the
/// halo that it depends on, so bands stay in the cache and threads meet only between tiles.
class WideStepper final : public Stepper {
 public:
  WideStepper(const Board& board, const Context& context)
      : kernels_(kernels_for(context.isa())),
        layout_(board),
        pool_(threads_for(board, layout_, context)),
        workspaces_(pool_.size()),
        shared_(layout_, 2) {
    pool_.for_each(2, [&](std::size_t parity, unsigned) { calendars_[parity].emplace(board, layout_, parity); });
    for (Workspace& workspace : workspaces_) workspace.strings = BitStrings(layout_, 2);
    const Effort openings = (calendars_[0]->effort_per_turn() + calendars_[1]->effort_per_turn()) / 2;
    costs_.per_second = kLookUpEffort + openings + kByteEffort * static_cast<double>(layout_.bytes());
    costs_.per_jump = kWindowEffort + kWindowEffortPerSquare * static_cast<double>(board.size().area());
  }

  [[nodiscard]] const StepCosts& costs() const override { return costs_; }

  void advance(Snapshot& state, std::uint64_t until) override {
    std::uint8_t *current = shared_[0], *next = shared_[1];
    std::fill_n(current, layout_.bytes(), 0);
    std::fill_n(next, layout_.bytes(), 0);
    layout_.pack(state, current);
    // Both strings are zero outside this range, which only grows.
    ByteRange reached = occupied_range(current);
    while (state.second < until && reached.size() != 0) {
      const std::size_t seconds = std::min<std::uint64_t>(until - state.second, tile_seconds(reached));
      reached = reached.widened(seconds * layout_.reach(), layout_.bytes());
      step_tile(current, next, reached, state.second, seconds);
      std::swap(current, next);
      state.second += seconds;
    }
    state.second = until;
    layout_.unpack(current, state);
  }

  void report_arrivals(ArrivalSink sink) override {
    sink_ = std::move(sink);
    visited_ = BitStrings(layout_, 2);
  }

 private:
  [[nodiscard]] ByteRange occupied_range(const std::uint8_t* string) const {
    ByteRange range{0, layout_.bytes()};
    while (range.size() != 0 && string[range.end - 1] == 0) --range.end;
    while (range.size() != 0 && string[range.begin] == 0) ++range.begin;
    return {range.begin / kVectorBytes * kVectorBytes, round_up(range.end, kVectorBytes)};
  }

  [[nodiscard]] std::size_t bands_in(ByteRange range) const {
    const std::size_t threads = std::clamp<std::size_t>(range.size() / kMinBandBytes, 1, pool_.size());
    return round_up(ceil_div(range.size(), kMaxBandBytes), threads);
  }

  // As long as the halos add only about a sixteenth to the work.
  [[nodiscard]] std::size_t tile_seconds(ByteRange range) const {
    const std::size_t bands = bands_in(range);
    if (bands == 1 && range.size() == layout_.bytes()) return kMaxTileSeconds;
    return std::clamp<std::size_t>(range.size() / bands / layout_.reach() / 16, 1, kMaxTileSeconds);
  }

  void cover_turns(std::uint64_t first, std::uint64_t last) {
    if (calendars_[0]->covers(first, last) && calendars_[1]->covers(first, last)) return;
    pool_.for_each(2, [&](std::size_t parity, unsigned) { calendars_[parity]->move_window(first); });
  }

  void step_tile(const std::uint8_t* source, std::uint8_t* target, ByteRange range, std::uint64_t from,
                 std::size_t seconds) {
    cover_turns(from / 2, (from + seconds) / 2);
    const std::size_t bands = bands_in(range), vectors = range.size() / kVectorBytes;
    pool_.for_each(bands, [&](std::size_t index, unsigned worker) {
      const ByteRange band{range.begin + vectors * index / bands * kVectorBytes,
                           range.begin + vectors * (index + 1) / bands * kVectorBytes};
      Workspace& workspace = workspaces_[worker];
      const std::uint8_t* before = source;
      for (std::size_t step = 1; step <= seconds; ++step) {
        std::uint8_t* const after = step == seconds ? target : workspace.strings[step % 2];
        // Rounding up to vectors takes in bytes that may come out wrong, but the band does not depend on them.
        const ByteRange needed = band.widened((seconds - step) * layout_.reach(), layout_.bytes());
        step_range(before, after, needed, from + step, workspace.openings);
        if (sink_) report_new_squares(after, band, from + step);
        before = after;
      }
    });
  }

  void step_range(const std::uint8_t* source, std::uint8_t* target, ByteRange range, std::uint64_t second,
                  Openings& openings) const {
    calendars_[second % 2]->look_up(second / 2, range, openings);
    const MovePairs& moves = layout_.moves(second % 2);
    if (openings.masks.size() == 1 && openings.lists.empty()) {
      const std::size_t begin = range.begin;
      kernels_.step_wide(target + begin, source + begin, openings.masks[0] + begin, range.size(), moves);
      return;
    }
    for (std::size_t begin = range.begin; begin < range.end; begin += kChunkBytes) {
      const std::size_t bytes = std::min(kChunkBytes, range.end - begin);
      kernels_.unite_masks(target + begin, openings.masks, begin, bytes);
      for (auto& marks : openings.lists) marks = apply_marks_before(begin + bytes, marks, target);
      kernels_.step_wide(target + begin, source + begin, target + begin, bytes, moves);
    }
  }

  // Most seconds reach nothing new, so a whole vector is tested before any of its words.
  void report_new_squares(const std::uint8_t* string, ByteRange band, std::uint64_t second) {
    using Words = std::array<Word, kVectorBytes / sizeof(Word)>;
    std::uint8_t* const visited = visited_[second % 2];
    for (std::size_t byte = band.begin; byte < band.end; byte += kVectorBytes) {
      Words fresh, known;
      std::memcpy(&fresh, string + byte, kVectorBytes);
      std::memcpy(&known, visited + byte, kVectorBytes);
      Word any = 0;
      for (std::size_t index = 0; index < fresh.size(); ++index) any |= fresh[index] & ~known[index];
      if (any == 0) continue;
      for (std::size_t index = 0; index < fresh.size(); ++index) {
        fresh[index] &= ~known[index];
        known[index] |= fresh[index];
      }
      std::memcpy(visited + byte, &known, kVectorBytes);
      for_each_bit(fresh, [&](std::size_t bit) { sink_(layout_.cell_of(8 * byte + bit, second), second); });
    }
  }

  /// Returns the marks that are left.
  static std::span<const std::uint32_t> apply_marks_before(std::size_t byte, std::span<const std::uint32_t> marks,
                                                           std::uint8_t* string) {
    constexpr std::size_t kUnrolled = 4;
    const std::uint32_t limit = Mark::before(byte);
    for (; marks.size() >= kUnrolled && marks[kUnrolled - 1] < limit; marks = marks.subspan(kUnrolled))
      for (const std::uint32_t mark : marks.first<kUnrolled>()) Mark::apply(mark, string);
    for (; !marks.empty() && marks[0] < limit; marks = marks.subspan(1)) Mark::apply(marks[0], string);
    return marks;
  }

  const Kernels& kernels_;
  WideLayout layout_;
  StepCosts costs_;
  ThreadPool pool_;
  std::array<std::optional<Calendar>, 2> calendars_;
  std::vector<Workspace> workspaces_;
  BitStrings shared_;
  ArrivalSink sink_;
  BitStrings visited_;  // By parity.
};

}  // namespace

std::unique_ptr<Stepper> make_wide_stepper(const Board& board, const Context& context) {
  return std::make_unique<WideStepper>(board, context);
}

}  // namespace gridsmith::knight
