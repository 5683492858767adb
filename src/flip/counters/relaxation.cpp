#include "flip/counters/relaxation.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>

#include "gridsmith/grid.hpp"

namespace gridsmith::flip {
namespace {

constexpr double kTolerance = 1e-9;

/// Maximises b y, where no button's steps are worth more than 1. The worth y of a counter may have either sign.
/// Row i says that its basic variable is the last column minus the others times their variables, and the last row says
/// the same of the objective. The variables are the worths, and then a slack for each button.
class Tableau {
 public:
  explicit Tableau(const CounterEquations& equations)
      : buttons_(equations.steps.size()),
        counters_(equations.rise.size()),
        table_({buttons_ + 1, counters_ + 1}),
        basic_(buttons_),
        free_(counters_) {
    std::iota(free_.begin(), free_.end(), 0);
    std::iota(basic_.begin(), basic_.end(), counters_);
    for (std::size_t button = 0; button < buttons_; ++button) {
      std::ranges::copy(equations.steps[button], &table_[{button, 0}]);
      table_[{button, counters_}] = 1;
    }
    for (std::size_t counter = 0; counter < counters_; ++counter)
      table_[{buttons_, counter}] = -equations.rise[counter];
  }

  /// False at the optimum, or if there is none because the equations have no solution in real numbers.
  bool improve() {
    const auto gain_of = [&](std::size_t column) {
      const double gain = -table_[{buttons_, column}];
      return is_worth(free_[column]) ? std::abs(gain) : gain;
    };
    std::size_t column = 0;
    for (std::size_t other = 1; other < counters_; ++other)
      if (gain_of(other) > gain_of(column)) column = other;
    if (gain_of(column) < kTolerance) return false;
    const std::optional<std::size_t> row = blocking_row(column, table_[{buttons_, column}] < 0 ? 1 : -1);
    if (row) pivot(*row, column);
    return row.has_value();
  }

  [[nodiscard]] std::vector<double> worths() const {
    std::vector<double> worths(counters_);
    for (std::size_t row = 0; row < buttons_; ++row)
      if (is_worth(basic_[row])) worths[basic_[row]] = table_[{row, counters_}];
    return worths;
  }

 private:
  [[nodiscard]] bool is_worth(std::size_t variable) const { return variable < counters_; }

  /// The slack that first reaches 0 as the column's variable moves in this direction.
  [[nodiscard]] std::optional<std::size_t> blocking_row(std::size_t column, double direction) const {
    std::optional<std::size_t> best;
    double least_room = 0;
    for (std::size_t row = 0; row < buttons_; ++row) {
      const double rate = direction * table_[{row, column}];
      if (is_worth(basic_[row]) || rate < kTolerance) continue;
      const double room = table_[{row, counters_}] / rate;
      if (best && room >= least_room) continue;
      best = row;
      least_room = room;
    }
    return best;
  }

  void pivot(std::size_t row, std::size_t column) {
    const double inverse = 1 / table_[{row, column}];
    table_[{row, column}] = 1;
    for (std::size_t place = 0; place <= counters_; ++place) table_[{row, place}] *= inverse;
    for (std::size_t other = 0; other <= buttons_; ++other) {
      const double factor = table_[{other, column}];
      if (other == row || factor == 0) continue;
      table_[{other, column}] = 0;
      for (std::size_t place = 0; place <= counters_; ++place) table_[{other, place}] -= factor * table_[{row, place}];
    }
    std::swap(basic_[row], free_[column]);
  }

  std::size_t buttons_;
  std::size_t counters_;
  Grid<double> table_;
  std::vector<std::size_t> basic_;
  std::vector<std::size_t> free_;
};

}  // namespace

Prices price_buttons(const CounterEquations& equations) {
  // With these two, no sum in the search leaves 63 bits.
  constexpr double kUnit = 1 << 20;
  constexpr double kMostWorth = 64;
  Tableau tableau(equations);
  // The limit ends a cycle of pivots that gain nothing.
  for (std::size_t left = 8 * (equations.steps.size() + equations.rise.size()); left > 0 && tableau.improve();) --left;

  std::vector<std::int64_t> worths;
  for (const double worth : tableau.worths())
    worths.push_back(std::abs(worth) <= kMostWorth ? std::llround(worth * kUnit) : 0);
  const auto worth_of = [&](const std::vector<std::int32_t>& counts) {
    return std::inner_product(worths.begin(), worths.end(), counts.begin(), std::int64_t{0});
  };
  Prices prices{.floor = worth_of(equations.rise), .waste = {}};
  for (const std::vector<std::int32_t>& steps : equations.steps) prices.scale = std::max(prices.scale, worth_of(steps));
  if (static_cast<double>(prices.scale) > 2 * kUnit)
    return {1, 0, std::vector<std::int64_t>(equations.steps.size(), 1)};
  for (const std::vector<std::int32_t>& steps : equations.steps) prices.waste.push_back(prices.scale - worth_of(steps));
  return prices;
}

}  // namespace gridsmith::flip
