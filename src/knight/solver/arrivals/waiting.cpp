// Dijkstra's method (Numerische Mathematik 1, 1959). The first neighbour to be left gives a square its earliest
// arrival, so each square is queued once, for one division.
#include "knight/solver/arrivals/waiting.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>
#include <vector>

#include "core/bits.hpp"
#include "core/meter.hpp"

namespace gridsmith::knight {
namespace {

/// A square in half a word: its row, and then its column.
using Square = std::uint32_t;
constexpr unsigned kColumnBits = 16;

Square packed(Cell cell) { return static_cast<Square>((cell.row << kColumnBits) + cell.column); }
Cell unpacked(Square square) { return {square >> kColumnBits, square & ((1U << kColumnBits) - 1)}; }

/// A radix heap (Ahuja, Mehlhorn, Orlin and Tarjan, JACM 37, 1990) of squares, by their arrivals. A square's level is
/// the highest digit in which its arrival differs from the present second, and its bucket is that digit.
class ArrivalQueue {
 public:
  explicit ArrivalQueue(const Grid<std::uint64_t>& arrivals) : arrivals_(arrivals) {}

  [[nodiscard]] std::uint64_t now() const { return now_; }

  void push(Square square, std::uint64_t arrival) {
    const auto level = static_cast<unsigned>(std::bit_width((arrival ^ now_) | 1) - 1) / kDigitBits;
    const auto digit = static_cast<std::size_t>(arrival >> kDigitBits * level) % kWordBits;
    buckets_[level][digit].push_back(square);
    filled_[level] |= Word{1} << digit;
  }

  /// Moves on to the earliest arrival, and replaces `batch` with its squares. Returns false if there are none.
  bool take_earliest(std::vector<Square>& batch) {
    for (std::size_t level = 0; level < kLevels; ++level) {
      if (filled_[level] == 0) continue;
      batch.clear();
      batch.swap(buckets_[level][static_cast<std::size_t>(std::countr_zero(filled_[level]))]);
      filled_[level] &= filled_[level] - 1;
      now_ = arrivals_[unpacked(batch.front())];
      if (level == 0 || batch.size() == 1) return true;
      spread_over_lower_levels(batch);
      return take_earliest(batch);
    }
    return false;
  }

 private:
  static constexpr unsigned kDigitBits = 6;
  static constexpr std::size_t kLevels = 10;
  static_assert(kMaxTime >> kDigitBits * kLevels == 0);

  void spread_over_lower_levels(std::vector<Square>& batch) {
    constexpr std::size_t kMostRoomKept = 1 << 10;
    for (const Square square : batch) now_ = std::min(now_, arrivals_[unpacked(square)]);
    for (const Square square : batch) push(square, arrivals_[unpacked(square)]);
    if (batch.capacity() > kMostRoomKept) batch = std::vector<Square>();
  }

  const Grid<std::uint64_t>& arrivals_;
  std::uint64_t now_ = 0;
  std::array<Word, kLevels> filled_ = {};
  std::array<std::array<std::vector<Square>, kWordBits>, kLevels> buckets_;
};

/// The squares that no move has led to yet. Margins catch the moves that leave the board, so none needs a branch.
class UntriedSquares {
 public:
  explicit UntriedSquares(const Board& board) {
    const Size size = board.size();
    Move reach;
    for (const Move move : board.moves())
      reach = {std::max(reach.down, move.down), std::max(reach.across, move.across)};
    pitch_ = size.columns + static_cast<std::size_t>(reach.across);
    margin_ = static_cast<std::size_t>(reach.down) * pitch_ + static_cast<std::size_t>(reach.across);
    flags_.resize(size.rows * pitch_ + 2 * margin_);
    for (std::size_t row = 0; row < size.rows; ++row) std::fill_n(flag_of({row, 0}), size.columns, Flag::untried);
    *flag_of(board.start()) = Flag::tried;
    // Fewer moves leave steps that go nowhere, and so lead to a square that has been tried.
    std::ranges::transform(board.moves(), steps_.begin(), [&](Move move) {
      return Step{move.down * static_cast<std::ptrdiff_t>(pitch_) + move.across, packed(move.from({}))};
    });
  }

  /// Takes the untried squares that are a move from `square`, and writes them from `end` on. Returns the new end.
  Square* take_around(Square square, Square* end) {
    Flag* const here = flag_of(unpacked(square));
    for (const Step step : steps_) {
      *end = square + step.in_square;
      end += static_cast<std::size_t>(here[step.in_flags]);
      here[step.in_flags] = Flag::tried;
    }
    return end;
  }

  static constexpr std::size_t kMostMoves = 8;

 private:
  /// Unlike a byte, this cannot alias the squares and the steps.
  enum class Flag : std::uint8_t { tried, untried };

  struct Step {
    std::ptrdiff_t in_flags = 0;
    Square in_square = 0;
  };

  [[nodiscard]] Flag* flag_of(Cell cell) { return &flags_[margin_ + cell.row * pitch_ + cell.column]; }

  std::size_t pitch_ = 0;
  std::size_t margin_ = 0;
  std::vector<Flag> flags_;
  std::array<Step, kMostMoves> steps_ = {};
};

}  // namespace

void find_waiting_arrivals(const Board& board, const Context& context, Grid<std::uint64_t>& arrivals) {
  constexpr std::size_t kSquaresAtOnce = 256;  // Their loads from memory overlap.
  constexpr std::uint64_t kWorkOfASquare = 32;
  Meter meter(context, "finding arrivals", kWorkOfASquare * static_cast<double>(board.size().area()));
  ArrivalQueue queue(arrivals);
  UntriedSquares untried(board);
  std::array<Square, kSquaresAtOnce * UntriedSquares::kMostMoves> landings;
  std::vector<Square> batch = {packed(board.start())};
  std::uint64_t unmetered = 0;
  do {
    for (std::size_t first = 0; first < batch.size(); first += kSquaresAtOnce) {
      const std::span<const Square> part(&batch[first], std::min(kSquaresAtOnce, batch.size() - first));
      Square* end = landings.data();
      for (const Square square : part) end = untried.take_around(square, end);
      for (const Square* square = landings.data(); square != end; ++square) {
        const std::uint64_t period = board.given_period(unpacked(*square));
        // A wall's period is past every T, and adding to it would overflow.
        const std::uint64_t arrival = period > board.time() ? kUnreached : next_multiple(queue.now() + 1, period);
        if (arrival > board.time()) continue;
        arrivals[unpacked(*square)] = arrival;
        queue.push(*square, arrival);
      }
      unmetered += part.size();
      if (unmetered >= kSquaresAtOnce) meter.advance(kWorkOfASquare * std::exchange(unmetered, 0));
    }
  } while (queue.take_earliest(batch));
}

}  // namespace gridsmith::knight
