#include "knight/kit/families.hpp"

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

#include "gridsmith/knight.hpp"
#include "knight/contest/input.hpp"

namespace gridsmith::knight {
namespace {

/// A board in the making.
class Draft {
 public:
  explicit Draft(const Recipe& recipe) : recipe_(recipe), periods_(recipe.size, 1) {
    const Settings& settings = recipe.settings;
    time_ = settings.number("--time", {"the time T", 0, kMaxTime}).value_or(contest::knight::kTime.highest);
    start_ = settings.cell("--start", recipe.size).value_or(recipe.random.cell(recipe.size));
    if (const auto leap = settings.pair("--leap")) {
      leap_ = {std::min<std::size_t>(leap->first, kMaxSide), std::min<std::size_t>(leap->second, kMaxSide)};
      rules_ = " --leap " + std::to_string(leap_.a) + "," + std::to_string(leap_.b);
    }
  }

  [[nodiscard]] std::uint64_t time() const { return time_; }
  [[nodiscard]] Grid<std::uint64_t>& periods() { return periods_; }

  [[nodiscard]] std::uint64_t longest_period(std::uint64_t otherwise) const {
    return recipe_.settings.number("--max-period", {"a period", 1, kMaxPeriod}).value_or(otherwise);
  }

  /// A share of the squares get period 1, and the others what `draw` gives.
  template <typename Draw>
  void fill(std::uint64_t default_percent, Draw draw) {
    const std::uint64_t ones = recipe_.density(default_percent);
    for (std::uint64_t& period : periods_.values())
      period = recipe_.random.chance(ones, Recipe::kWhole) ? 1 : std::clamp<std::uint64_t>(draw(), 1, kMaxPeriod);
  }

  /// Opens the start and a square one move away for ever, so that the knight survives. Returns that square.
  Cell plant_pocket() {
    const bool start_is_given = recipe_.settings.has("--start");
    if (moves_from(start_is_given ? start_ : Cell{}).empty())
      throw ArgumentError(std::string("in this family the knight survives, but it has no move ") +
                          (start_is_given ? "from that start" : "on a board of this size"));
    while (moves_from(start_).empty()) start_ = recipe_.random.cell(recipe_.size);
    const std::vector<Cell> moves = moves_from(start_);
    const Cell partner = moves[recipe_.random.below(moves.size())];
    periods_[start_] = periods_[partner] = 1;
    return partner;
  }

  [[nodiscard]] std::vector<Cell> moves_from(Cell from) const {
    std::vector<Cell> moves;
    for (const auto& [down, across] : {std::pair(leap_.a, leap_.b), std::pair(leap_.b, leap_.a)})
      for (const std::size_t row : {from.row + down, from.row - down})
        for (const std::size_t column : {from.column + across, from.column - across})
          if (recipe_.size.contains({row, column}) && Cell{row, column} != from) moves.push_back({row, column});
    return moves;
  }

  [[nodiscard]] GeneratedBoard finish() {
    return {
        {recipe_.size, time_, start_}, [periods = std::move(periods_)](Cell cell) { return periods[cell]; }, rules_};
  }

  [[nodiscard]] GeneratedBoard finish_with_pocket() {
    plant_pocket();
    return finish();
  }

 private:
  const Recipe& recipe_;
  Grid<std::uint64_t> periods_;
  std::uint64_t time_ = 0;
  Cell start_;
  Leap leap_;
  std::string rules_;
};

GeneratedBoard random_periods(const Recipe& recipe) {
  Draft draft(recipe);
  const std::uint64_t longest = draft.longest_period(5);
  draft.fill(0, [&] { return recipe.random.between(1, longest); });
  return draft.finish();
}

GeneratedBoard survivor(const Recipe& recipe) {
  Draft draft(recipe);
  const std::uint64_t longest = draft.longest_period(30);
  draft.fill(20, [&] { return recipe.random.between(1, longest); });
  return draft.finish_with_pocket();
}

GeneratedBoard all_open(const Recipe& recipe) { return Draft(recipe).finish(); }

GeneratedBoard huge_periods(const Recipe& recipe) {
  Draft draft(recipe);
  const std::uint64_t longest = draft.longest_period(contest::knight::kPeriod.highest);
  draft.fill(0, [&] { return longest - recipe.random.below(std::min<std::uint64_t>(longest, 100)); });
  return draft.finish();
}

GeneratedBoard near_time(const Recipe& recipe) {
  Draft draft(recipe);
  const std::uint64_t time = draft.time();
  const std::uint64_t choices[] = {time, time, time + 1, time - std::min<std::uint64_t>(time, 1), time / 2};
  draft.fill(35, [&] { return choices[recipe.random.below(std::size(choices))]; });
  return draft.finish_with_pocket();
}

GeneratedBoard divisors(const Recipe& recipe) {
  constexpr std::uint64_t kLastSeconds = 4;
  constexpr std::uint64_t kLargestFactor = 10'000;
  Draft draft(recipe);
  std::vector<std::uint64_t> choices = {draft.time()};
  for (std::uint64_t second = draft.time(); second > 0 && second + kLastSeconds > draft.time(); --second)
    for (std::uint64_t factor = 2; factor <= kLargestFactor && factor * factor <= second; ++factor)
      if (second % factor == 0) choices.insert(choices.end(), {factor, second / factor});
  draft.fill(30, [&] { return choices[recipe.random.below(choices.size())]; });
  return draft.finish_with_pocket();
}

GeneratedBoard distinct(const Recipe& recipe) {
  Draft draft(recipe);
  const std::span<std::uint64_t> periods = draft.periods().values();
  std::iota(periods.begin(), periods.end(), 2);
  recipe.random.shuffle(periods);
  return draft.finish_with_pocket();
}

GeneratedBoard late_route(const Recipe& recipe) {
  Draft draft(recipe);
  const std::uint64_t closed = draft.time() < kMaxPeriod ? draft.time() + 1 : kMaxPeriod - 2;
  Grid<std::uint64_t>& periods = draft.periods();
  std::ranges::fill(periods.values(), closed);
  std::vector<Cell> route = {draft.plant_pocket()};
  while (route.size() < std::min<std::uint64_t>(draft.time(), recipe.size.rows + recipe.size.columns)) {
    std::vector<Cell> moves = draft.moves_from(route.back());
    std::erase_if(moves, [&](Cell cell) { return periods[cell] == 1 || std::ranges::count(route, cell) != 0; });
    if (moves.empty()) break;
    route.push_back(moves[recipe.random.below(moves.size())]);
  }
  // The knight is on the route's first square at odd seconds only.
  if (route.size() % 2 != draft.time() % 2) route.pop_back();
  for (std::size_t step = 1; step < route.size(); ++step) periods[route[step]] = draft.time() + step + 1 - route.size();
  return draft.finish();
}

constexpr Family kFamilies[] = {
    {"random", "periods from 1 to 5", "--time --start --max-period --density", random_periods},
    {"survivor", "20% ones, the rest up to 30, and a knight that never dies",
     "--time --start --leap --max-period --density", survivor},
    {"open", "every period is 1", "--time --start", all_open},
    {"huge", "periods at and just below 10^9", "--time --start --max-period --density", huge_periods},
    {"near-time", "periods of T, T - 1, T + 1 and T / 2 among ones", "--time --start --leap --density", near_time},
    {"divisors", "periods that divide one of the last four seconds", "--time --start --leap --density", divisors},
    {"distinct", "no period above 1 occurs twice", "--time --start --leap", distinct},
    {"late-route", "one route, which opens only in the last seconds", "--time --start --leap", late_route},
};

}  // namespace

std::span<const Family> families() { return kFamilies; }

}  // namespace gridsmith::knight
