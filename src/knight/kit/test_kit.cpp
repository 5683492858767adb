#include "knight/kit/test_kit.hpp"

#include <utility>

#include "gridsmith/knight.hpp"
#include "knight/contest/input.hpp"
#include "knight/kit/gated_route.hpp"
#include "knight/kit/generate.hpp"

namespace gridsmith::knight {
namespace {

using contest::knight::kPeriod;
using contest::knight::kSide;
using contest::knight::kTime;

std::string contest_text(const Problem& problem) {
  return io::written_by([&](io::Output& output) { write_problem(problem, {}, {}, output); });
}

FixedTest fixed(std::string_view name, const Recipe& recipe) {
  return {name, [recipe] { return contest_text(generate(recipe)); }};
}

std::vector<FixedTest> fixed_tests() {
  return {
      fixed("one-second", {.family = "open", .size = {3, 3}, .time = 1, .start = Cell{0, 1}}),
      fixed("no-move", {.family = "open", .size = {3, 3}, .time = 2, .start = Cell{1, 1}}),
      fixed("small", {.family = "survivor", .size = {4, 4}, .time = 12, .max_period = 4, .seed = 1}),
      fixed("small-near-time", {.family = "near-time", .size = {5, 5}, .time = 7, .seed = 2}),
      fixed("small-route", {.family = "late-route", .size = {6, 6}, .time = 15, .seed = 3}),
      fixed("small-long", {.family = "divisors", .size = {4, 4}, .seed = 4}),
      fixed("medium", {.family = "random", .size = {12, 12}, .time = 1000, .max_period = 3, .seed = 5}),
      fixed("side-17",
            {.family = "survivor", .size = {17, 17}, .time = 5040, .density = Density::percent(40), .seed = 6}),
      fixed("side-29", {.family = "divisors", .size = {29, 29}, .time = 65537, .seed = 7}),
      fixed("first-steps", {.family = "open", .time = 3, .start = Cell{29, 28}}),
      fixed("closed", {.family = "huge", .seed = 8}),
      fixed("late-route", {.family = "late-route", .seed = 9}),
      fixed("late-route-odd", {.family = "late-route", .time = 999999, .seed = 10}),
      fixed("near-time", {.family = "near-time", .density = Density::percent(50), .seed = 11}),
      fixed("divisors", {.family = "divisors", .density = Density::percent(40), .seed = 12}),
      fixed("divisors-720720", {.family = "divisors", .time = 720720, .seed = 13}),
      fixed("prime-time", {.family = "survivor", .time = 999983, .density = Density::percent(35), .seed = 14}),
      fixed("distinct", {.family = "distinct", .time = 997920, .seed = 15}),
      fixed("huge-and-ones", {.family = "huge", .density = Density::percent(50), .seed = 16}),
      fixed("rare-openings", {.family = "survivor", .max_period = 1000, .density = Density::percent(25), .seed = 17}),
      fixed("short-periods",
            {.family = "survivor", .time = 999600, .max_period = 12, .density = Density::percent(0), .seed = 18}),
      fixed("open", {.family = "open", .start = Cell{0, 0}}),
      fixed("open-odd", {.family = "open", .time = 999999, .start = Cell{29, 29}}),
      fixed("open-50000", {.family = "open", .time = 50000, .start = Cell{14, 15}}),
      {"gates-50000", [] { return contest_text(gated_route(50000, 19)); }},
      {"gates", [] { return contest_text(gated_route(kTime.highest, 20)); }},
  };
}

constexpr Quantity kQuantities[] = {
    {"N", Quantity::Part::rows, kSide}, {"T", Quantity::Part::parameter, kTime}, {"K", Quantity::Part::cells, kPeriod}};

constexpr Mistake kMistakes[] = {
    {"waits", "It lets the knight stay where it is.", "const Row landings = ", "const Row landings = here[0] | "},
    {"six-moves", "It forgets two of the eight moves.", "here[-2] | here[2]", "here[2]"},
    {"a-second-late", "It tests the squares at the second before the landing.", "sieve(first);", "sieve(first - 1);"},
    {"swapped-start", "It reads the start's column before its row.", "&start_row, &start_column",
     "&start_column, &start_row"},
    {"period-equals-time", "It takes a period of T for one that never opens.", "period > seconds", "period >= seconds"},
    {"short-periods-only", "It ignores periods above 1000.", "period > seconds", "period > 1000"},
    {"assumes-a-cycle", "It assumes that every board repeats after 2520 seconds.", "  Row reached[",
     "  if (seconds > 5040) seconds = 2520 + seconds % 2520;\n  Row reached["},
    {"narrow-rows", "Its rows hold only 16 columns.", "typedef std::uint32_t Row;", "typedef std::uint16_t Row;"},
    {"last-column-lost", "It pads each row with three bits, which pushes column 30 out.", "(1U << column)",
     "(8U << column)"},
    {"set-of-squares", "It moves every square on its own, every second.", "", "", 0, "set_of_squares.cpp",
     Slowness{2, 40}},
};

std::string header_text(const Header& header) {
  return contest_header(header.size.rows, header.parameter, header.start);
}

TestCase read_test(TestReader& reader) {
  contest::knight::Input input = contest::knight::read_input(reader);
  const auto side = static_cast<std::size_t>(input.side);
  const Cell start{static_cast<std::size_t>(input.start_row - 1), static_cast<std::size_t>(input.start_column - 1)};
  return {{{side, side}, static_cast<std::uint64_t>(input.time), start}, std::move(input.periods)};
}

std::string draw_test(Random& random, Size size) {
  // Long times are slow to run, so small boards, of which there are many, get them rarely.
  const bool long_time = random.chance(size.area(), 2 * kSide.highest * kSide.highest);
  constexpr std::uint64_t kShortTimes[] = {3, 6, 6, 12, 12, 30, 200, 10'000};
  const std::uint64_t latest = long_time ? kTime.highest : kShortTimes[random.below(std::size(kShortTimes))];
  Recipe recipe{.size = size, .time = random.chance(1, 4) ? latest : random.between(kTime.lowest, latest)};
  constexpr std::uint64_t kLongestPeriods[] = {2, 3, 4, 6, 12, 1000, kPeriod.highest};
  if (random.chance(2, 3)) recipe.max_period = kLongestPeriods[random.index(std::size(kLongestPeriods))];
  if (random.chance(1, 2)) recipe.density = Density::percent(random.between(20, 80));
  return contest_text(generate_any(recipe, random));
}

Statement statement() {
  return {
      .title = "Knight",
      .source = "COCI 2011/12, contest 1, task 6 (Skakac)",
      .uuid = "6f0c7d1e-52b4-4c8a-9a37-e1d05b8c2f41",
      .task = {"A chess knight stands on a board of $N$ rows and $N$ columns. Every square has a period $K$, and is "
               "open only at the seconds that are multiples of $K$.",
               "At second 0 the knight is on its starting square. At each second from 1 on it must make one move, two "
               "squares along one axis and one along the other, and land on a square that is open at that second. It "
               "can neither wait nor leave the board.",
               "Find all the squares on which the knight can be at second $T$."},
      .input = {"The first line holds $N$ (" + kSide.describe() + ") and $T$ (" + kTime.describe() +
                    "). The second holds the row and the column of the start, counted from 1.",
                "Each of the next $N$ lines holds the $N$ periods $K$ of one row (" + kPeriod.describe() + ")."},
      .output = {"Print the number of squares, which may be 0. Then print the row and the column of each on a line of "
                 "its own, sorted by row and then by column."},
  };
}

}  // namespace

const TestKit& test_kit() {
  static const TestKit kit{
      .square = true,
      .contest_side = kSide,
      .plainest_cell = kPeriod.lowest,
      .header_text = header_text,
      .read_test = read_test,
      .fixed_tests = fixed_tests,
      .draw_test = draw_test,
      .statement = statement,
      .mistakes = kMistakes,
      .quantities = kQuantities,
      .subtasks = "40 for T <= 50000\n60 for the rest",
  };
  return kit;
}

}  // namespace gridsmith::knight
