#include <gmock/gmock.h>

#include <cstdlib>
#include <string>

#include "core/random.hpp"
#include "even/scene/make_scene.hpp"
#include "knight/read.hpp"
#include "knight/scene/make_scene.hpp"
#include "puzzle/scene/numerals.hpp"
#include "view/looks.hpp"
#include "view/render.hpp"

namespace gridsmith {
namespace {

using std::to_string;
using ::testing::HasSubstr;

std::string random_cells(Random& random, std::size_t count, std::uint64_t lowest, std::uint64_t highest) {
  std::string text;
  for (std::size_t cell = 0; cell < count; ++cell) text += " " + to_string(random.between(lowest, highest));
  return text;
}

/// Calls `visit` with each moment and its picture, which it rebuilds from the shown one and the edits.
template <typename Visit>
void play(const Scene& scene, Visit visit) {
  const Timeline& timeline = scene.timeline;
  Picture picture = scene.picture;
  std::size_t next_edit = 0;
  const auto apply = [&](const Frame& frame, std::int64_t direction) {
    for (const Edit& edit : std::span(timeline.edits).subspan(next_edit, frame.edits)) {
      picture.marks.values()[edit.cell] ^= edit.toggled;
      picture.numbers[edit.layer].values()[edit.cell] += static_cast<std::uint64_t>(direction * edit.added);
    }
    next_edit += frame.edits;
  };
  for (std::size_t frame = 0; frame <= timeline.shown_frame; ++frame) apply(timeline.frames[frame], -1);
  next_edit = 0;
  auto frame = timeline.frames.begin();
  for (const Span& span : timeline.spans)
    for (std::uint64_t moment = span.first; moment <= span.last; ++moment, ++frame) {
      apply(*frame, 1);
      visit(moment, picture, frame->focus);
    }
  EXPECT_EQ(frame, timeline.frames.end());
}

/// The cells with any of these marks, on the board.
BitGrid marked(const Scene& scene, const Picture& picture, Marks marks) {
  BitGrid cells(scene.board);
  scene.window.for_each([&](Cell cell) { cells.set(cell, (picture.marks[scene.window.inner(cell)] & marks) != 0); });
  return cells;
}

BitGrid cropped(const Scene& scene, const BitGrid& cells) {
  BitGrid kept(scene.board);
  scene.window.for_each([&](Cell cell) { kept.set(cell, cells[cell]); });
  return kept;
}

TEST(KnightScene, EverySecondAgreesWithTheSolver) {
  Random random(1);
  for (const knight::Leap leap : {knight::Leap{1, 2}, {0, 1}, {2, 2}, {1, 9}})
    for (const WindowRequest& window : {WindowRequest{{1, 1}}, {{2, 3}, Cell{5, 6}}}) {
      knight::Problem problem = knight::read_problem({{"board", "7 2000 4 4" + random_cells(random, 49, 1, 2)}});
      problem.leap = leap;
      SceneRequest wanted = view::kPageRequest;
      wanted.window = window;
      wanted.moment = 900;
      const Scene scene = knight::make_scene({problem}, wanted);
      EXPECT_THAT(scene.notes.back().text(), HasSubstr("seconds 0 to 199 and 800 to 999 and 1801 to 2000"));
      play(scene, [&](std::uint64_t second, const Picture& picture, std::optional<Cell> /*focus*/) {
        problem.time = second;
        ASSERT_EQ(marked(scene, picture, mark::piece), cropped(scene, knight::solve(problem).certain)) << second;
        scene.window.for_each([&](Cell square) {
          const Cell inner = scene.window.inner(square);
          ASSERT_EQ(picture.numbers[0][inner], problem.periods[square]);
          ASSERT_EQ(picture.marks[inner] & (mark::open | mark::closed),
                    second % problem.periods[square] == 0 ? mark::open : mark::closed);
        });
      });
    }
}

TEST(KnightScene, TheRouteIsTheSolversAcrossAGapAndIsKeptWhole) {
  const knight::Problem problem{Grid<std::uint64_t>({4, 4}, 1), {0, 0}, 1000};
  std::vector<Cell> route;
  ASSERT_TRUE(knight::trace_path(problem, {3, 3}, [&](Cell stop) { route.push_back(stop); }));
  const Scene scene = knight::make_scene({problem, Cell{3, 3}}, view::kPageRequest);
  ASSERT_EQ(scene.route.size(), 1U);
  EXPECT_EQ(scene.route.front().stops, route);
  play(scene, [&](std::uint64_t second, const Picture& /*picture*/, std::optional<Cell> focus) {
    EXPECT_EQ(focus, route[second]);
  });
}

TEST(EvenScene, EachFrameMovesOneCoinAlongItsArrow) {
  Random random(3);
  for (int round = 0; round < 40; ++round) {
    const Size size{random.between(1, 7), random.between(1, 7)};
    Grid<std::uint64_t> coins(size);
    for (std::uint64_t& count : coins.values()) count = random.between(0, 9);
    const even::Goal goal = round % 2 == 0 ? even::Goal::fewest : even::Goal::any;
    const Scene scene = even::make_scene(coins, goal, view::kPageRequest);
    Picture before = scene.picture;
    play(scene, [&](std::uint64_t /*moment*/, const Picture& picture, std::optional<Cell> from) {
      if (from) {
        const auto points = [&](Marks arrow) { return (before.marks[*from] & arrow) != 0 ? 1U : 0U; };
        --before.numbers[0][*from];
        ++before.numbers[0][{from->row + points(mark::down) - points(mark::up),
                             from->column + points(mark::right) - points(mark::left)}];
      }
      ASSERT_EQ(picture.numbers, before.numbers);
      scene.window.for_each(
          [&](Cell cell) { ASSERT_EQ((picture.marks[cell] & mark::coin) != 0, picture.numbers[0][cell] % 2 != 0); });
      before = picture;
    });
    EXPECT_LE(marked(scene, before, mark::coin).count(), 1U);
    EXPECT_EQ(marked(scene, before, mark::right | mark::left | mark::up | mark::down).count(), 0U);
  }
}

TEST(Numerals, LongOnesAreGroupedOrPowers) {
  EXPECT_EQ(readable(1'000'000'000), "1000000000");
  EXPECT_EQ(readable(10'000'000'000), "10¹⁰");
  EXPECT_EQ(readable(1'000'000'000'000'000'000), "10¹⁸");
  EXPECT_EQ(readable(123'456'789'012), "123,456,789,012");
  EXPECT_EQ(readable(20'000'000'000), "20,000,000,000");
}

TEST(Looks, EveryMarkHasOneAndItsColoursExist) {
  Marks seen = mark::none;
  const auto exists = [](std::string_view name) {
    return name.empty() || std::ranges::count(view::kPalette, name, &view::Colour::name) == 1;
  };
  for (const view::Look& look : view::kLooks) {
    EXPECT_EQ(seen & look.mark, 0U) << look.name;
    seen |= look.mark;
    EXPECT_TRUE(exists(look.tint) && exists(look.number_colour)) << look.name;
    for (const view::Shape& shape : look.shapes) EXPECT_TRUE(exists(shape.fill) && exists(shape.stroke)) << look.name;
  }
  EXPECT_EQ(seen, ~Marks{0});
}

}  // namespace
}  // namespace gridsmith
