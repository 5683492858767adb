#pragma once

#include <algorithm>
#include <array>
#include <string_view>
#include <vector>

#include "puzzle/scene.hpp"

/// How every mark looks, in all three renderers. Blue and gold stay apart under each kind of colour blindness, and
/// every mark also has a shape and a glyph of its own.
namespace gridsmith::view {

struct Colour {
  std::string_view name;
  std::string_view light;
  std::string_view dark;
};

inline constexpr Colour kPalette[] = {
    {"paper", "#ffffff", "#12161d"},   {"ink", "#1b2430", "#e8ecf2"},    {"muted", "#4d5866", "#a3adbb"},
    {"tile", "#eef1f5", "#36414f"},    {"shade", "#ccd3dc", "#1b212b"},  {"hatch", "#bac2ce", "#364050"},
    {"gold", "#f7bf3c", "#f0b429"},    {"bronze", "#8f6000", "#ffe29a"}, {"on-gold", "#1b2430", "#1b2430"},
    {"blue", "#0b5fad", "#6cb6ff"},    {"haze", "#b5d1ec", "#3b5d80"},   {"grey", "#8793a3", "#7c899b"},
    {"red", "#c23600", "#ff8a5c"},     {"violet", "#6b2f96", "#d9b3f7"}, {"green", "#11734b", "#63d9a4"},
    {"teal", "#63cfc3", "#4fc4b7"},    {"rose", "#f5a0c0", "#ee8fb3"},   {"wash", "#d6e6f8", "#34506f"},
    {"heat-1", "#fff6c9", "#fff6c9"},  {"heat-2", "#d3ecb4", "#d3ecb4"}, {"heat-3", "#8fd3c1", "#8fd3c1"},
    {"heat-4", "#52aecd", "#52aecd"},  {"heat-5", "#2a69ad", "#2a69ad"}, {"heat-6", "#293489", "#3d49a8"},
    {"on-heat", "#ffffff", "#ffffff"},
};

[[nodiscard]] constexpr const Colour& colour_named(std::string_view name) {
  return *std::ranges::find(kPalette, name, &Colour::name);
}

/// An SVG path over a cell that is 100 wide, with the names of its colours.
struct Shape {
  std::string_view path = {};
  std::string_view fill = {};
  std::string_view stroke = {};
  int stroke_width = 0;
};

/// Where a terminal puts a glyph: before the cell's number, after it, or on a second board below. A later look takes
/// the place of an earlier.
enum class Slot { state, remark, second_board };

/// The room for a number, by its centre.
struct Box {
  int x = 50;
  int y = 50;
  int width = 84;
  int height = 84;
};

struct Look {
  Marks mark = mark::none;
  std::string_view name;
  std::array<Shape, 3> shapes;
  std::string_view glyph;
  Slot slot = Slot::remark;
  /// The parameters of a terminal's colour sequence.
  std::string_view terminal_style = "1";
  /// The cell's colour when it is too small for shapes, and its number's colour. If empty, an earlier look decides.
  std::string_view tint = {};
  std::string_view number_colour = {};
  Box number_box = {};
};

/// Marks that carry the number of a layer of their own, and leave the one in the cell's middle alone.
inline constexpr Marks kBadgeMarks = mark::presses | mark::weight | mark::goal;
/// Marks that the key does not count.
inline constexpr Marks kUncountedMarks =
    mark::reached | mark::route | mark::focus | mark::hint | mark::start | mark::target | mark::fault;

namespace path {
inline constexpr std::string_view kTile = "M11 2h78a9 9 0 0 1 9 9v78a9 9 0 0 1-9 9H11a9 9 0 0 1-9-9V11a9 9 0 0 1 9-9z";
inline constexpr std::string_view kFrame = "M13 7h74a6 6 0 0 1 6 6v74a6 6 0 0 1-6 6H13a6 6 0 0 1-6-6V13a6 6 0 0 1 6-6z";
inline constexpr std::string_view kHatch = "M6 30 30 6M6 62 62 6M7 93 93 7M38 94 94 38M70 94 94 70";
inline constexpr std::string_view kDisc = "M21 50a29 29 0 1 0 58 0 29 29 0 1 0-58 0z";
inline constexpr std::string_view kButton = "M31 50a19 19 0 1 0 38 0 19 19 0 1 0-38 0z";
inline constexpr std::string_view kDiamond = "M50 14 86 50 50 86 14 50z";
inline constexpr std::string_view kSquare = "M24 24h52v52H24z";
inline constexpr std::string_view kWholeCell = "M0 0h100v100H0z";
inline constexpr std::string_view kDot = "M73 82a9 9 0 1 0 18 0 9 9 0 1 0-18 0z";
inline constexpr std::string_view kLowerRightBadge = "M60 78a18 18 0 1 0 36 0 18 18 0 1 0-36 0z";
inline constexpr std::string_view kLowerLeftBadge = "M4 78a18 18 0 1 0 36 0 18 18 0 1 0-36 0z";
inline constexpr std::string_view kUpperRightBadge = "M65 20a15 15 0 1 0 30 0 15 15 0 1 0-30 0z";
inline constexpr std::string_view kStar = "m77 57 6 13 14 1-11 10 3 14-12-7-12 7 3-14-11-10 14-1z";
inline constexpr std::string_view kHorse =
    "M33 68h40c2-22-1-42-19-49l-3-9-7 9c-6 3-9 9-12 15l-7 11c-1 4 3 8 7 7l7-5c4 0 8-1 11-4-1 10-15 13-17 25z";
inline constexpr std::string_view kEye = "M39 30a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0z";
inline constexpr std::string_view kQuery = "M38 28c0-16 25-16 25 0 0 10-13 10-13 21m0 13v1";
inline constexpr std::string_view kCorners = "M9 32V9h23M68 9h23v23M91 68v23H68M32 91H9V68";
inline constexpr std::string_view kRight = "M80 45h19V35l22 15-22 15V55H80z";
inline constexpr std::string_view kLeft = "M20 45H1V35l-22 15 22 15V55h19z";
inline constexpr std::string_view kDown = "M45 80v19H35l15 22 15-22H55V80z";
inline constexpr std::string_view kUp = "M45 20V1H35l15-22 15 22H55v19z";
}  // namespace path

/// On the rim of a light that turns, as it is in state 0. It lies where the route does: over the light, and under
/// badges.
inline constexpr Shape kPointer{"M50 1 61 28 50 22 39 28z", "ink", "ink", 1};
/// The paths of a Chart take these colours.
inline constexpr Shape kBody{{}, "shade"};
inline constexpr Shape kWires{{}, {}, "grey", 4};

constexpr Look planned_arrow(Marks mark, std::string_view name, std::string_view path, std::string_view glyph) {
  return {mark, name, {{{path, "blue", "blue", 2}}}, glyph, Slot::remark, "1;38;5;33"};
}
constexpr Look made_arrow(Marks mark, std::string_view name, std::string_view path, std::string_view glyph) {
  return {mark, name, {{{path, "paper", "grey", 3}}}, glyph, Slot::remark, "2"};
}

inline constexpr std::string_view kOnGold = "38;5;16;48;5;220";
inline constexpr Box kInDisc{50, 50, 52, 46};
inline constexpr Box kBelowPiece{50, 83, 84, 26};
inline constexpr Box kNoRoom{50, 50, 0, 0};

/// From the bottom up. The first is every cell's.
// clang-format off
inline constexpr Look kLooks[] = {
    {mark::none, "bare", {{{path::kTile, "tile"}}}, "·", Slot::state, "0", "tile", "ink"},
    {mark::open, "open", {{{path::kTile, "tile"}}}, "□", Slot::state, "38;5;16;48;5;253"},
    {mark::closed, "closed", {{{path::kTile, "shade"}, {path::kHatch, "", "hatch", 4}}},
     "·", Slot::state, "2", "shade", "muted"},
    {mark::hole, "hole", {{{path::kWholeCell, "paper"}, {"M44 44 56 56M56 44 44 56", "", "hatch", 3}}},
     "_", Slot::state, "2", "paper", "ink", kNoRoom},
    {mark::blank, "blank", {{{path::kWholeCell, "paper"}}}, " ", Slot::state, "0", "paper", "ink", kNoRoom},
    {mark::button, "button", {{{path::kTile, "shade"}, {path::kDisc, "tile", "grey", 4}}},
     "○", Slot::state, "0", "shade", "ink", kNoRoom},
    {mark::reached, "reached", {{{path::kTile, "wash", "blue", 2}}}, "+", Slot::remark, "38;5;33"},
    {mark::lit, "lit", {{{path::kDisc, "gold", "bronze", 3}}}, "●", Slot::state, kOnGold, "gold", "on-gold", kInDisc},
    {mark::lit_second, "lit-second", {{{path::kDiamond, "teal", "green", 3}}},
     "◆", Slot::state, "38;5;16;48;5;80", "teal", "on-gold", kInDisc},
    {mark::lit_third, "lit-third", {{{path::kSquare, "rose", "red", 3}}},
     "■", Slot::state, "38;5;16;48;5;218", "rose", "on-gold", kInDisc},
    {mark::maybe, "maybe", {{{path::kTile, "haze"}, {path::kQuery, "", "ink", 8}}},
     "?", Slot::state, "38;5;16;48;5;153", "haze", "ink", kBelowPiece},
    {mark::piece, "piece", {{{path::kTile, "blue"}, {path::kHorse, "paper"}, {path::kEye, "blue"}}},
     "♞", Slot::state, "1;38;5;231;48;5;25", "blue", "paper", kBelowPiece},
    {mark::route, "route", {{{"M12 68 60 40l-7-12 37 1-17 34-7-12-48 28z", "gold", "on-gold", 3}}},
     "*", Slot::remark, "1;38;5;172"},
    {mark::start, "start", {{{"M8 8h33L8 41z", "gold", "on-gold", 3}}}, "S"},
    {mark::target, "target", {{{"M92 8H59l33 33z", "violet", "paper", 3}}}, "T"},
    {mark::proof, "proof", {{{path::kFrame, "", "violet", 9}}}, "#", Slot::remark, "1;38;5;135", "violet"},
    {mark::weight, "weight", {{{path::kFrame, "", "violet", 6}, {path::kLowerLeftBadge, "violet"}}},
     "#", Slot::remark, "1;38;5;135", "violet", "paper", {22, 78, 30, 26}},
    {mark::goal, "goal", {{{path::kUpperRightBadge, "gold", "bronze", 2}}},
     "●", Slot::second_board, "0", "", "on-gold", {80, 20, 26, 22}},
    {mark::listed, "listed", {{{path::kTile, "", "on-gold", 11}, {path::kTile, "", "gold", 7}}}, "="},
    {mark::pressed, "pressed", {{{path::kDot, "muted", "paper", 3}}}, "'", Slot::remark, "2"},
    {mark::press, "press", {{{path::kButton, "blue", "paper", 4}, {"M41 50h18M50 41v18", "", "paper", 5}}},
     "*", Slot::remark, "1;38;5;33", "blue"},
    {mark::focus, "focus", {{{path::kCorners, "", "paper", 13}, {path::kCorners, "", "ink", 7}}},
     "@", Slot::remark, "1", "ink"},
    {mark::presses, "presses", {{{path::kLowerRightBadge, "blue", "paper", 3}}},
     "*", Slot::remark, "1;38;5;33", "blue", "paper", {78, 78, 30, 26}},
    made_arrow(mark::went_right, "went-right", path::kRight, ">"),
    made_arrow(mark::went_down, "went-down", path::kDown, "v"),
    made_arrow(mark::went_left, "went-left", path::kLeft, "<"),
    made_arrow(mark::went_up, "went-up", path::kUp, "^"),
    planned_arrow(mark::right, "right", path::kRight, "→"),
    planned_arrow(mark::down, "down", path::kDown, "↓"),
    planned_arrow(mark::left, "left", path::kLeft, "←"),
    planned_arrow(mark::up, "up", path::kUp, "↑"),
    {mark::hint, "hint", {{{path::kFrame, "", "violet", 9}, {path::kStar, "violet", "paper", 3}}},
     "?", Slot::remark, "1", "violet"},
    {mark::fault, "fault", {{{path::kFrame, "", "red", 9}, {"M66 14 86 34M86 14 66 34", "", "paper", 15},
                             {"M66 14 86 34M86 14 66 34", "", "red", 8}}},
     "X", Slot::remark, "1;38;5;231;48;5;160", "red"},
};

constexpr Look shade(std::size_t level, std::string_view name, std::string_view glyph, std::string_view style) {
  const std::string_view number_colour = level < 4 ? "on-gold" : "on-heat";
  return {mark::kHeat[level], name, {{{path::kTile, name}}}, glyph, Slot::state, style, name, number_colour, {50, 40, 84, 56}};
}

/// In a heat map these replace the looks of their marks, just above the bare cell. The shades darken steadily.
inline constexpr Look kHeatLooks[] = {
    shade(0, "heat-1", "▁", "38;5;16;48;5;230"), shade(1, "heat-2", "▂", "38;5;16;48;5;193"),
    shade(2, "heat-3", "▃", "38;5;16;48;5;115"), shade(3, "heat-4", "▅", "38;5;16;48;5;74"),
    shade(4, "heat-5", "▆", "38;5;231;48;5;25"), shade(5, "heat-6", "█", "38;5;231;48;5;18"),
    {mark::unreached, "unreached", {{{path::kTile, "shade"}, {path::kHatch, "", "hatch", 4}}},
     "-", Slot::state, "2", "shade", "muted", kNoRoom},
    {mark::footnote, "footnote", {{{"M12 71h76v23H12z", "paper"}}}, "", Slot::second_board, "0", "", "muted", {50, 83, 72, 22}},
};
// clang-format on

/// Stands beside a PressPattern.
inline constexpr std::string_view kPatternMeaning = "what a press in the middle changes";

/// The arrows, which straddle a cell's edge. The key moves them back by half a cell.
inline constexpr Marks kEdgeMarks = mark::right | mark::went_right;

[[nodiscard]] constexpr bool shows(const Look& look, Marks marks) {
  return look.mark == mark::none || (look.mark & marks) != 0;
}

/// kLooks, with the outline and the colours of one scene's lights.
class Looks {
 public:
  explicit Looks(const Scene& scene);

  [[nodiscard]] const std::vector<Look>& all() const { return looks_; }
  /// The look whose glyph a cell has in this slot, or null.
  [[nodiscard]] const Look* in_slot(Slot slot, Marks marks) const;
  /// The look that places and colours a layer's number on a cell, or null if the cell shows none.
  [[nodiscard]] const Look* of_number(const Layer& layer, Marks marks) const;
  /// The look that stands for a legend's entry: that of its lowest mark.
  [[nodiscard]] const Look& in_key(Marks marks) const;

 private:
  /// The topmost look of a cell among those that `wanted` accepts, or null.
  template <typename Wanted>
  [[nodiscard]] const Look* top(Marks marks, Wanted wanted) const {
    const Look* found = nullptr;
    for (const Look& look : looks_)
      if (shows(look, marks) && wanted(look)) found = &look;
    return found;
  }

  std::vector<Look> looks_;
};

}  // namespace gridsmith::view
