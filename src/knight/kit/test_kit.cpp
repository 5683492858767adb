#include "knight/kit/test_kit.hpp"

#include <utility>

#include "gridsmith/knight.hpp"
#include "knight/contest/input.hpp"
#include "knight/kit/families.hpp"

namespace gridsmith::knight {
namespace {

using contest::knight::kPeriod;
using contest::knight::kSide;
using contest::knight::kTime;
using std::to_string;

constexpr FixedTest kFixedTests[] = {
    {"one-second", "--family open --size 3 --time 1 --start 1,2"},
    {"no-move", "--family open --size 3 --time 2 --start 2,2"},
    {"small", "--family survivor --size 4 --time 12 --max-period 4 --seed 1"},
    {"small-near-time", "--family near-time --size 5 --time 7 --seed 2"},
    {"small-route", "--family late-route --size 6 --time 15 --seed 3"},
    {"small-long", "--family divisors --size 4 --seed 4"},
    {"medium", "--family random --size 12 --time 1000 --max-period 3 --seed 5"},
    {"side-17", "--family survivor --size 17 --time 5040 --density 0.4 --seed 6"},
    {"side-29", "--family divisors --size 29 --time 65537 --seed 7"},
    {"first-steps", "--family open --time 3 --start 30,29"},
    {"closed", "--family huge --seed 8"},
    {"late-route", "--family late-route --seed 9"},
    {"late-route-odd", "--family late-route --time 999999 --seed 10"},
    {"near-time", "--family near-time --density 0.5 --seed 11"},
    {"divisors", "--family divisors --density 0.4 --seed 12"},
    {"divisors-720720", "--family divisors --time 720720 --seed 13"},
    {"prime-time", "--family survivor --time 999983 --density 0.35 --seed 14"},
    {"distinct", "--family distinct --time 997920 --seed 15"},
    {"huge-and-ones", "--family huge --density 0.5 --seed 16"},
    {"rare-openings", "--family survivor --max-period 1000 --density 0.25 --seed 17"},
    {"short-periods", "--family survivor --max-period 12 --density 0 --time 999600 --seed 18"},
    {"open", "--family open --start 1,1"},
    {"open-odd", "--family open --time 999999 --start 30,30"},
};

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
    {"set-of-squares", "It moves every square on its own, every second.", "", "", "set_of_squares.cpp", true},
};

std::string header_text(const Header& header) {
  return to_string(header.size.rows) + " " + to_string(header.parameter) + "\n" + to_string(header.start.row + 1) +
         " " + to_string(header.start.column + 1) + "\n";
}

std::string header_options(const Header& header) {
  return " --time " + to_string(header.parameter) + " --start " + to_string(header.start.row + 1) + "," +
         to_string(header.start.column + 1);
}

TestCase read_test(TestReader& reader) {
  contest::knight::Input input = contest::knight::read_input(reader);
  const auto side = static_cast<std::size_t>(input.side);
  const Cell start{static_cast<std::size_t>(input.start_row - 1), static_cast<std::size_t>(input.start_column - 1)};
  return {{{side, side}, static_cast<std::uint64_t>(input.time), start}, std::move(input.periods)};
}

Settings draw_options(Random& random, Size size) {
  // Long times are slow to run, so small boards, of which there are many, get them rarely.
  const bool long_time = random.chance(size.area(), 2 * kSide.highest * kSide.highest);
  constexpr std::uint64_t kShortTimes[] = {3, 6, 6, 12, 12, 30, 200, 10'000};
  const std::uint64_t latest = long_time ? kTime.highest : kShortTimes[random.below(std::size(kShortTimes))];
  Settings settings{{"--time", to_string(random.chance(1, 4) ? latest : random.between(kTime.lowest, latest))}};
  constexpr std::uint64_t kLongestPeriods[] = {2, 3, 4, 6, 12, 1000, kPeriod.highest};
  if (random.chance(2, 3))
    settings.set("--max-period", to_string(kLongestPeriods[random.below(std::size(kLongestPeriods))]));
  if (random.chance(1, 2)) settings.set("--density", to_string(random.between(20, 80)) + "%");
  return settings;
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
                "Each of the next $N$ lines holds the $N$ periods of one row (" + kPeriod.describe() + ")."},
      .output = {"Print the number of squares, which may be 0. Then print the row and the column of each on a line of "
                 "its own, sorted by row and then by column."},
  };
}

}  // namespace

const TestKit& test_kit() {
  static const TestKit kit{
      .square = true,
      .contest_side = kSide,
      .most_side = kMaxSide,
      .plainest_cell = kPeriod.lowest,
      .header_text = header_text,
      .header_options = header_options,
      .read_test = read_test,
      .families = families(),
      .fixed_tests = kFixedTests,
      .draw_options = draw_options,
      .statement = statement,
      .mistakes = kMistakes,
  };
  return kit;
}

}  // namespace gridsmith::knight
