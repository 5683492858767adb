#include "kit/stress/hunt.hpp"

#include <algorithm>
#include <limits>

#include "kit/stress/shrink.hpp"

namespace gridsmith::kit {
namespace {

/// Any board with no side above this counts as small.
constexpr std::size_t kSmallSide = 4;
constexpr std::size_t kAnySide = std::numeric_limits<std::size_t>::max();

/// A stage ends after its draws or its share of the budget, so that a slow program also meets large boards.
struct Stage {
  std::size_t most_side;
  std::size_t draws;
  double share;
  bool fixed_tests = false;
};

constexpr std::size_t kEveryTest = std::numeric_limits<std::size_t>::max();

constexpr Stage kStages[] = {
    {2, 60, 0.05},        {3, 300, 0.1}, {kSmallSide, 900, 0.2},
    {8, 200, 0.1},        {32, 80, 0.1}, {kAnySide, kEveryTest, 0.3, true},
    {kAnySide, 10, 0.15},
};

/// Brings the parameter and the cells within the limits, and keeps them varied.
void fold_into_limits(TestCase& test, const Subtask& subtask) {
  for (const Bound& bound : subtask.bounds) {
    const contest::Range range = bound.range;
    const auto fold = [&](long long value) {
      return range.holds(value) ? value : range.lowest + value % (range.highest - range.lowest + 1);
    };
    if (bound.quantity.part == Quantity::Part::parameter)
      test.header.parameter = static_cast<std::uint64_t>(fold(static_cast<long long>(test.header.parameter)));
    if (bound.quantity.part == Quantity::Part::cells) std::ranges::transform(test.cells, test.cells.begin(), fold);
  }
}

}  // namespace

std::size_t longest_side(const Puzzle& puzzle, const std::string& input) {
  const Size size = parse_test(puzzle.test_kit(), input).header.size;
  return std::max(size.rows, size.columns);
}

bool Hunt::admits(const std::string& input) const {
  return subtask_.bounds.empty() || subtask_.admits(parse_test(referee_.puzzle().test_kit(), input));
}

std::optional<Trial> Hunt::search(std::size_t most_side, const Context& context) {
  const Puzzle& puzzle = referee_.puzzle();
  const double budget = context.seconds_left();
  tests_ = test_set(puzzle);
  for (std::size_t cases_before = kAnySide; cases() != cases_before;) {
    cases_before = cases();
    for (const Stage& stage : kStages) {
      const double stage_end = context.seconds_left() - stage.share * budget;
      for (std::size_t draw = 0; draw < stage.draws; ++draw) {
        if (cases() != 0 && context.out_of_time()) return std::nullopt;
        if (cases() != 0 && context.seconds_left() < stage_end) break;
        if (stage.fixed_tests && next_test_ == tests_.size()) break;
        if (budget > 0) context.report("searching", std::max(0.0, 1 - context.seconds_left() / budget));
        const std::optional<std::string> input =
            stage.fixed_tests ? tests_[next_test_++].input() : draw_input(std::min(stage.most_side, most_side));
        const std::size_t side = input ? longest_side(puzzle, *input) : kAnySide;
        if (side > most_side || !admits(*input)) continue;
        largest_side_ = std::max(largest_side_, side);
        if (std::optional<Trial> failure = find_failure(input)) return failure;
      }
    }
  }
  return std::nullopt;
}

Trial Hunt::reduce(Trial failure, const Context& context) {
  // An input at the very edge of the time limit would not fail again.
  Limits lenient = limits_;
  if (failure.verdict == TestVerdict::time) lenient.seconds *= 1.5;
  const double budget = context.seconds_left();
  const auto still_fails = [&](const std::string& input) {
    context.report("shrinking", std::clamp(1 - context.seconds_left() / budget, 0.0, 1.0));
    if (!admits(input)) return false;
    Trial trial = referee_.judge(input, lenient);
    if (trial.verdict != failure.verdict) return false;
    if (trial.verdict == TestVerdict::time) trial.reason = failure.reason;
    failure = std::move(trial);
    return true;
  };
  const auto cut_down = [&] {
    failure.input = shrink(referee_.puzzle(), std::string(failure.input), still_fails, context);
  };
  cut_down();
  // Cutting a board can destroy what made it fail, such as being solvable, while a fresh small board would have it.
  if (longest_side(referee_.puzzle(), failure.input) <= kSmallSide) return failure;
  constexpr int kDraws = 1000;
  for (int draw = 0; draw < kDraws && !context.out_of_time(); ++draw) {
    std::optional<Trial> small = find_failure(draw_input(kSmallSide));
    if (!small || small->verdict != failure.verdict) continue;
    failure = std::move(*small);
    cut_down();
    break;
  }
  return failure;
}

std::size_t Hunt::tests_not_reached(std::size_t most_side) const {
  const Puzzle& puzzle = referee_.puzzle();
  const bool any_test =
      subtask_.bounds.empty() && most_side >= static_cast<std::size_t>(puzzle.test_kit().contest_side.highest);
  return std::ranges::count_if(std::span(tests_).subspan(next_test_), [&](const Test& test) {
    if (any_test) return true;
    const std::string input = test.input();
    return longest_side(puzzle, input) <= most_side && admits(input);
  });
}

std::optional<std::string> Hunt::draw_input(std::size_t most_side) {
  const TestKit& kit = referee_.puzzle().test_kit();
  const auto draw_side = [&](Quantity::Part part) -> std::size_t {
    contest::Range range = kit.contest_side;
    for (const Bound& bound : subtask_.bounds)
      if (bound.quantity.part == part) range = bound.range;
    const std::size_t highest = std::min<std::size_t>(most_side, range.highest);
    if (highest < static_cast<std::size_t>(range.lowest)) return 0;
    return random_.chance(1, 3) ? highest : random_.between(range.lowest, highest);
  };
  Size size;
  size.rows = draw_side(Quantity::Part::rows);
  size.columns = kit.square ? size.rows : draw_side(Quantity::Part::columns);
  if (size.rows == 0 || size.columns == 0) return std::nullopt;

  // Folding would spoil what a family is made for, such as being solvable, so a few more draws come first.
  constexpr int kRedraws = 4;
  std::optional<std::string> input = draw_from_any_family(size);
  for (int redraw = 0; redraw < kRedraws && input && !admits(*input); ++redraw) input = draw_from_any_family(size);
  if (!input || admits(*input)) return input;
  TestCase test = parse_test(kit, *input);
  fold_into_limits(test, subtask_);
  return test_text(kit, test);
}

std::optional<std::string> Hunt::draw_from_any_family(Size size) {
  try {
    return referee_.puzzle().test_kit().draw_test(random_, size);
  } catch (const ArgumentError&) {
    return std::nullopt;
  }
}

std::optional<Trial> Hunt::find_failure(const std::optional<std::string>& input) {
  if (!input || !tried_.insert(std::hash<std::string>()(*input)).second) return std::nullopt;
  Trial trial = referee_.judge(*input, limits_);
  return trial.failed() ? std::optional(std::move(trial)) : std::nullopt;
}

}  // namespace gridsmith::kit
