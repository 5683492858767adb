#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "core/bits.hpp"
#include "core/isa.hpp"
#include "io/layout.hpp"
#include "io/message.hpp"
#include "io/source.hpp"

namespace gridsmith::io {

/// As Options::on_progress.
using ProgressSink = std::function<void(std::string_view stage, double fraction)>;

/// Whom a reader tells. Either may be empty.
struct Listener {
  NoteSink note = {};
  /// Called for each MiB or so. The fraction stays 0 while the board's size is unknown.
  ProgressSink progress = {};
};

/// What a cell that holds no number is read as: "_" in text, and null in a list.
inline constexpr std::uint64_t kGap = std::numeric_limits<std::uint64_t>::max();

struct NumberRule {
  /// Such as "a period".
  std::string_view what;
  std::uint64_t lowest = 0;
  std::uint64_t highest = std::numeric_limits<std::uint64_t>::max();

  /// Such as "a period (1 to 30)".
  [[nodiscard]] std::string describe() const;
  [[nodiscard]] bool holds(std::uint64_t value) const { return value >= lowest && value <= highest; }
  /// Plain digits only.
  [[nodiscard]] std::optional<std::uint64_t> parse(std::string_view text) const;
};

/// Such as "30" or "10^18".
[[nodiscard]] std::string describe_bound(std::uint64_t bound);

/// Reads a board of numbers in the contest, grid or unstated format, to the end of its source. Memory is taken only as
/// cells arrive. If it `has_header`, first read the header's numbers and call `expect`. Every fault throws InputError.
class BoardReader {
 public:
  BoardReader(Source& source, const Layout& layout, const BoardRules& rules, Listener listener, Isa isa = best_isa());
  BoardReader(BoardReader&& other) noexcept;
  ~BoardReader();

  [[nodiscard]] bool has_header() const;
  [[nodiscard]] std::uint64_t read_header(const NumberRule& rule);
  void expect(Size size);
  /// For a caller that has taken the cells too through `read_header`: demands the end of the file.
  void read_end(std::string_view after);

  /// `by_fields` is the slow way, with which tests compare the other.
  enum class Pace { in_runs, by_fields };

  /// Passes each number to `take`, row by row.
  Size read_numbers(const NumberRule& rule, const std::function<void(std::uint64_t)>& take, Pace pace = Pace::in_runs);

  /// Passes the numbers' parities to `take`, row by row with no padding; zeros fill the last word.
  /// The rule runs from 0 to at least 10^18 - 1.
  Size read_parities(const NumberRule& rule, const std::function<void(std::span<const Word>)>& take);

  /// As `read_parities`, into a grid.
  [[nodiscard]] BitGrid read_parity_grid(const NumberRule& rule);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace gridsmith::io
