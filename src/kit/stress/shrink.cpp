#include "kit/stress/shrink.hpp"

#include <algorithm>
#include <bit>
#include <unordered_set>
#include <utility>

#include "kit/test_set.hpp"
#include "puzzle/validation.hpp"

namespace gridsmith::kit {
namespace {

/// Neighbouring rows, or neighbouring columns, to take out.
struct Band {
  std::size_t first = 0;
  std::size_t count = 0;

  [[nodiscard]] bool holds(std::size_t index) const { return index >= first && index < first + count; }
  /// Where an index ends up, among the `left` that remain. One inside the band moves to its edge.
  [[nodiscard]] std::size_t moved(std::size_t index, std::size_t left) const {
    return std::min(left - 1, index < first ? index : std::max(index, first + count) - count);
  }
};

TestCase without(const TestCase& test, Band rows, Band columns) {
  const Size size = test.header.size;
  const Size left{size.rows - rows.count, size.columns - columns.count};
  const Cell start{rows.moved(test.header.start.row, left.rows), columns.moved(test.header.start.column, left.columns)};
  TestCase cut{{left, test.header.parameter, start}, {}};
  for (std::size_t cell = 0; cell < test.cells.size(); ++cell)
    if (!rows.holds(cell / size.columns) && !columns.holds(cell % size.columns)) cut.cells.push_back(test.cells[cell]);
  return cut;
}

/// Lowers the parameter together with the cells that may be tied to it, as a period of T - 1 is to T.
void lower_with_cells(TestCase& test, std::uint64_t value) {
  const auto before = static_cast<long long>(std::exchange(test.header.parameter, value));
  for (long long& cell : test.cells)
    if (cell > 1 && 2 * cell > before) cell = std::max(1LL, cell - before + static_cast<long long>(value));
}

/// Both ends, and on a short side every place between them.
std::vector<Band> bands_of(std::size_t count, std::size_t side) {
  constexpr std::size_t kShortSide = 8;
  if (count >= side) return {};
  std::vector<Band> bands = {{side - count, count}, {0, count}};
  for (std::size_t first = 1; first + count < side; ++first)
    if (side <= kShortSide || first == (side - count) / 2) bands.push_back({first, count});
  return bands;
}

class Shrinker {
 public:
  Shrinker(const Puzzle& puzzle, const std::string& input, const std::function<bool(const std::string&)>& still_fails,
           const Context& context)
      : puzzle_(puzzle), kit_(puzzle.test_kit()), still_fails_(still_fails), context_(context), text_(input) {
    tried_.insert(std::hash<std::string>()(input));
  }

  std::string run() {
    for (std::string before; before != text_;) {
      before = text_;
      cut_bands();
      lower(best_.header.parameter, 0, [](TestCase& test, std::uint64_t value) { test.header.parameter = value; });
      lower(best_.header.parameter, 0, lower_with_cells);
      clear_blocks();
      if (best_.cells.size() <= kFewCells) lower_cells();
    }
    return text_;
  }

 private:
  /// Only a board of up to this many cells is worked on cell by cell: nobody reads a larger one.
  static constexpr std::size_t kFewCells = 100;

  /// Every candidate is simpler than the best so far, so the search ends.
  bool adopt(TestCase candidate) {
    if (context_.out_of_time()) return false;
    std::string text = test_text(kit_, candidate);
    if (!tried_.insert(std::hash<std::string>()(text)).second) return false;
    if (!illegality(puzzle_, {"input", text}).empty() || !still_fails_(text)) return false;
    best_ = std::move(candidate);
    text_ = std::move(text);
    return true;
  }

  void cut_bands() {
    const Size size = best_.header.size;
    for (std::size_t count = std::bit_floor(std::max(size.rows, size.columns)); count > 0;)
      if (!cut_band(count)) count /= 2;
  }

  bool cut_band(std::size_t count) {
    const std::vector<Band> rows = bands_of(count, best_.header.size.rows);
    const std::vector<Band> columns = bands_of(count, best_.header.size.columns);
    const auto cut = [&](Band row_band, Band column_band) { return adopt(without(best_, row_band, column_band)); };
    if (kit_.square)
      return std::ranges::any_of(rows, [&](Band row_band) {
        return std::ranges::any_of(columns, [&](Band column_band) { return cut(row_band, column_band); });
      });
    return std::ranges::any_of(rows, [&](Band band) { return cut(band, {}); }) ||
           std::ranges::any_of(columns, [&](Band band) { return cut({}, band); });
  }

  void clear_blocks() {
    constexpr std::size_t kMostBlocks = 16;
    const std::size_t cells = best_.cells.size();
    const std::size_t shortest = cells <= kFewCells ? 1 : cells / kMostBlocks;
    for (std::size_t length = cells; length >= shortest; length /= 2)
      for (std::size_t first = 0; first < cells; first += length) {
        TestCase candidate = best_;
        std::fill_n(candidate.cells.data() + first, std::min(length, cells - first), kit_.plainest_cell);
        adopt(std::move(candidate));
      }
  }

  void lower_cells() {
    for (std::size_t cell = 0; cell < best_.cells.size(); ++cell)
      lower(static_cast<std::uint64_t>(best_.cells[cell]), static_cast<std::uint64_t>(kit_.plainest_cell),
            [cell](TestCase& test, std::uint64_t value) { test.cells[cell] = static_cast<long long>(value); });
  }

  /// Tries the least values, and then ever shorter steps down. Steps are powers of two, so parity is given up last.
  template <typename Set>
  void lower(std::uint64_t value, std::uint64_t least, Set set) {
    const auto adopt_value = [&](std::uint64_t lower_value) {
      TestCase candidate = best_;
      set(candidate, lower_value);
      return adopt(std::move(candidate));
    };
    for (std::uint64_t low = least; low < std::min(value, least + 4); ++low)
      if (adopt_value(low)) return;
    for (std::uint64_t step = std::bit_floor(value - least); step > 0; step /= 2)
      if (step <= value - least && adopt_value(value - step)) value -= step;
  }

  const Puzzle& puzzle_;
  const TestKit& kit_;
  const std::function<bool(const std::string&)>& still_fails_;
  const Context& context_;
  std::string text_;
  TestCase best_ = parse_test(kit_, text_);
  std::unordered_set<std::size_t> tried_;
};

}  // namespace

std::string shrink(const Puzzle& puzzle, const std::string& input,
                   const std::function<bool(const std::string&)>& still_fails, const Context& context) {
  return Shrinker(puzzle, input, still_fails, context).run();
}

}  // namespace gridsmith::kit
