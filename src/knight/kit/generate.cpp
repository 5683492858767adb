#include "knight/kit/generate.hpp"

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

#include "puzzle/input.hpp"

namespace gridsmith::knight {
namespace {

/// A board in the making.
class Draft {
 public:
  Draft(const Recipe& recipe, Random& random)
      : recipe_(recipe),
        random_(random),
        periods_(recipe.size, 1),
        time_(recipe.time.value_or(contest::knight::kTime.highest)),
        // The draw is made even when the start is given, and later draws depend on that.
        start_(recipe.start.value_or(random.cell(recipe.size))) {
    if (!recipe.size.contains(start_)) throw ArgumentError("the start lies off the board");
    if (recipe.leap) leap_ = {std::min(recipe.leap->a, kMaxSide), std::min(recipe.leap->b, kMaxSide)};
  }

  [[nodiscard]] std::uint64_t time() const { return time_; }
  [[nodiscard]] Grid<std::uint64_t>& periods() { return periods_; }

  /// A share of the squares get period 1, and the others what `draw` gives.
  template <typename Draw>
  void fill(std::uint64_t default_percent, Draw draw) {
    const Density ones = recipe_.density.value_or(Density::percent(default_percent));
    for (std::uint64_t& period : periods_.values())
      period = ones.draw(random_) ? 1 : std::clamp<std::uint64_t>(draw(), 1, kMaxPeriod);
  }

  /// Opens the start and a square one move away for ever, so that the knight survives. Returns that square.
  Cell plant_pocket() {
    const bool start_is_given = recipe_.start.has_value();
    if (moves_from(start_is_given ? start_ : Cell{}).empty())
      throw ArgumentError(std::string("in this family the knight survives, but it has no move ") +
                          (start_is_given ? "from that start" : "on a board of this size"));
    while (moves_from(start_).empty()) start_ = random_.cell(recipe_.size);
    const std::vector<Cell> moves = moves_from(start_);
    const Cell partner = moves[random_.below(moves.size())];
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

  [[nodiscard]] Problem finish() { return {std::move(periods_), start_, time_, leap_, recipe_.wait}; }

  [[nodiscard]] Problem finish_with_pocket() {
    plant_pocket();
    return finish();
  }

 private:
  const Recipe& recipe_;
  Random& random_;
  Grid<std::uint64_t> periods_;
  std::uint64_t time_ = 0;
  Cell start_;
  Leap leap_;
};

Problem random_periods(const Recipe& recipe, Random& random, const Options& /*options*/) {
  Draft draft(recipe, random);
  const std::uint64_t longest = recipe.max_period.value_or(5);
  draft.fill(0, [&] { return random.between(1, longest); });
  return draft.finish();
}

Problem survivor(const Recipe& recipe, Random& random, const Options& /*options*/) {
  Draft draft(recipe, random);
  const std::uint64_t longest = recipe.max_period.value_or(30);
  draft.fill(20, [&] { return random.between(1, longest); });
  return draft.finish_with_pocket();
}

Problem all_open(const Recipe& recipe, Random& random, const Options& /*options*/) {
  return Draft(recipe, random).finish();
}

Problem huge_periods(const Recipe& recipe, Random& random, const Options& /*options*/) {
  Draft draft(recipe, random);
  const std::uint64_t longest = recipe.max_period.value_or(contest::knight::kPeriod.highest);
  draft.fill(0, [&] { return longest - random.below(std::min<std::uint64_t>(longest, 100)); });
  return draft.finish();
}

Problem near_time(const Recipe& recipe, Random& random, const Options& /*options*/) {
  Draft draft(recipe, random);
  const std::uint64_t time = draft.time();
  const std::uint64_t choices[] = {time, time, time + 1, time - std::min<std::uint64_t>(time, 1), time / 2};
  draft.fill(35, [&] { return choices[random.below(std::size(choices))]; });
  return draft.finish_with_pocket();
}

Problem divisors(const Recipe& recipe, Random& random, const Options& /*options*/) {
  constexpr std::uint64_t kLastSeconds = 4;
  constexpr std::uint64_t kLargestFactor = 10'000;
  Draft draft(recipe, random);
  std::vector<std::uint64_t> choices = {draft.time()};
  for (std::uint64_t second = draft.time(); second > 0 && second + kLastSeconds > draft.time(); --second)
    for (std::uint64_t factor = 2; factor <= kLargestFactor && factor * factor <= second; ++factor)
      if (second % factor == 0) choices.insert(choices.end(), {factor, second / factor});
  draft.fill(30, [&] { return choices[random.below(choices.size())]; });
  return draft.finish_with_pocket();
}

Problem distinct(const Recipe& recipe, Random& random, const Options& /*options*/) {
  Draft draft(recipe, random);
  const std::span<std::uint64_t> periods = draft.periods().values();
  std::iota(periods.begin(), periods.end(), 2);
  random.shuffle(periods);
  return draft.finish_with_pocket();
}

Problem late_route(const Recipe& recipe, Random& random, const Options& /*options*/) {
  Draft draft(recipe, random);
  const std::uint64_t closed = draft.time() < kMaxPeriod ? draft.time() + 1 : kMaxPeriod - 2;
  Grid<std::uint64_t>& periods = draft.periods();
  std::ranges::fill(periods.values(), closed);
  std::vector<Cell> route = {draft.plant_pocket()};
  while (route.size() < std::min<std::uint64_t>(draft.time(), recipe.size.rows + recipe.size.columns)) {
    std::vector<Cell> moves = draft.moves_from(route.back());
    std::erase_if(moves, [&](Cell cell) { return periods[cell] == 1 || std::ranges::count(route, cell) != 0; });
    if (moves.empty()) break;
    route.push_back(moves[random.below(moves.size())]);
  }
  // The knight is on the route's first square at odd seconds only.
  if (route.size() % 2 != draft.time() % 2) route.pop_back();
  for (std::size_t step = 1; step < route.size(); ++step) periods[route[step]] = draft.time() + step + 1 - route.size();
  return draft.finish();
}

constexpr Family<Recipe, Problem> kFamilies[] = {
    {{"random", "periods from 1 to 5", "time start max-period density"}, random_periods},
    {{"survivor", "20% ones, the rest up to 30, and a knight that never dies", "time start leap max-period density"},
     survivor},
    {{"open", "every period is 1", "time start"}, all_open},
    {{"huge", "periods at and just below 10^9", "time start max-period density"}, huge_periods},
    {{"near-time", "periods of T, T - 1, T + 1 and T / 2 among ones", "time start leap density"}, near_time},
    {{"divisors", "periods that divide one of the last four seconds", "time start leap density"}, divisors},
    {{"distinct", "no period above 1 occurs twice", "time start leap"}, distinct},
    {{"late-route", "one route, which opens only in the last seconds", "time start leap"}, late_route},
};

}  // namespace

std::vector<FamilyInfo> families() { return infos_of(kFamilies); }

Problem generate(const Recipe& recipe, const Options& options) {
  const FamilyOption read_by_some[] = {
      {"time", recipe.time.has_value()},
      {"start", recipe.start.has_value()},
      {"max-period", recipe.max_period.has_value()},
      {"density", recipe.density.has_value()},
      {"leap", recipe.leap.has_value()},
  };
  Random random(recipe.seed);
  return kFamilies[choose_family("knight", families(), recipe.family, read_by_some)].make(recipe, random, options);
}

Problem generate_any(const Recipe& recipe, Random& random) {
  const std::size_t family = draw_family(random, std::size(kFamilies));
  Random seeded(random.word());
  return kFamilies[family].make(recipe, seeded, {});
}

std::string contest_header(std::size_t side, std::uint64_t time, Cell start) {
  using std::to_string;
  return to_string(side) + " " + to_string(time) + "\n" + to_string(start.row + 1) + " " + to_string(start.column + 1) +
         "\n";
}

void write_problem(const Problem& problem, BoardStyle style, const Options& options, io::Output& output) {
  require_text(style);
  if (style.format == io::Format::contest)
    output.write(contest_header(problem.periods.rows(), problem.time, problem.start));
  const auto period_at = [&](Cell cell) { return problem.periods[cell]; };
  write_rows(problem.periods.size(), style.separator, period_at, options, output);
}

}  // namespace gridsmith::knight
