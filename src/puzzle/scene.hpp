#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "gridsmith/grid.hpp"
#include "io/message.hpp"
#include "io/source.hpp"
#include "puzzle/scene/chart.hpp"
#include "puzzle/scene/lights.hpp"
#include "puzzle/scene/marks.hpp"
#include "puzzle/scene/reach.hpp"
#include "puzzle/scene/window.hpp"

/// What a puzzle hands to the renderers: a part of a board, marks on its cells, and how they change over time.
namespace gridsmith {

/// One kind of number that cells have.
struct Layer {
  /// Such as "period".
  std::string name;
  /// The number is drawn on this mark, where a cell has it. Only the first layer may have none, and is then drawn in
  /// the middle of every cell.
  Marks mark = mark::none;
  /// If there are any, the number n is written as the n-th of them.
  std::vector<std::string> symbols = {};

  [[nodiscard]] std::string spell(std::uint64_t number) const {
    return symbols.empty() ? std::to_string(number) : symbols[static_cast<std::size_t>(number)];
  }
};

/// The window at one moment.
struct Picture {
  Grid<Marks> marks;
  /// One grid for each layer.
  std::vector<Grid<std::uint64_t>> numbers;
};

/// How one cell differs from the frame before. It can be undone, so a page plays both ways.
struct Edit {
  /// Row by row, within the window.
  std::uint32_t cell = 0;
  Marks toggled = mark::none;
  std::uint32_t layer = 0;
  std::int32_t added = 0;
};

struct Frame {
  /// How many of the timeline's edits lead to this frame; none for the first.
  std::size_t edits = 0;
  /// The cell that this moment is about, which may lie outside the window.
  std::optional<Cell> focus;
};

/// The moments from `first` to `last`, both included.
struct Span {
  std::uint64_t first = 0;
  std::uint64_t last = 0;
};

struct Timeline {
  /// In order, with gaps between them. There is a frame for each of their moments.
  std::vector<Span> spans;
  std::vector<Frame> frames;
  std::vector<Edit> edits;
  /// The moment that a still shows and a page opens on, and its frame.
  std::uint64_t shown = 0;
  std::size_t shown_frame = 0;
};

/// A frame's caption is `before`, its moment and `after`; then `focus` and that cell, if it has one.
struct Caption {
  std::string before;
  std::string after;
  std::string focus;
  /// If not empty, the whole caption of moment 0.
  std::string at_start = {};
};

struct LegendEntry {
  /// Variants of one thing, such as the four arrows; none for a bare cell.
  Marks marks = mark::none;
  std::string meaning;
};

/// Part of a route: a stop for each moment from `first` on.
struct Leg {
  std::uint64_t first = 0;
  std::vector<Cell> stops = {};
};

/// For each cell of a heat map, the way by which it is first reached. A page follows these back to the start.
struct Trails {
  /// The cells of the moments before, latest first. The last is not left until its own first moment or later.
  std::vector<Cell> stops;
  /// How many of them belong to each cell of the window, row by row.
  std::vector<std::size_t> lengths;
};

/// What a scene says first: the result, or the verdict on an answer.
struct Headline {
  enum class Tone { solved, impossible, unproved, rejected };

  Tone tone = Tone::solved;
  std::string text;
};

/// Its text may hold any bytes: making them safe is the renderers' job.
struct Scene {
  std::string title;
  std::string facts;
  /// What the puzzle asks for, such as "Turn every light off."
  std::string goal;
  /// Has no text if the scene shows no solution.
  Headline headline;
  std::vector<io::Message> notes;
  /// How the front end that asked for the scene writes the options that its texts mention.
  io::Spell spell = io::as_flag;
  /// Whether the budget ran out before all that is drawn was proved.
  bool unproved = false;

  Size board;
  /// The number of the first row and column, and of a bank's first seat.
  std::size_t origin = 0;
  Window window;
  /// If there are any, cells go by their seats in these, and not by row and column. The first holds the lights and
  /// the last the buttons, so where there is only one, each light is a button too.
  std::vector<Bank> banks;
  std::optional<Chart> chart;
  std::vector<LegendEntry> legend;
  std::vector<Layer> layers;
  /// Whether the number in a cell's middle tells its state, and may stand for it where there is room for only one.
  bool numbers_tell_state = false;

  /// At the shown moment.
  Picture picture;
  Timeline timeline;
  Caption caption;
  /// The cell that has `mark::fault` at the last moment, which may lie outside the window.
  std::optional<Cell> fault;
  /// In order, with gaps between them. In a heat map a gap is time in which the piece lingers.
  std::vector<Leg> route;
  /// The cells from which a `piece` can have come, so that the reader of a page can trace it back through the frames.
  std::optional<Reach> leaps;
  /// Only in a heat map, whose first layer holds moments and whose marks are those of `mark::kHeat`.
  std::optional<Trails> trails;
  std::optional<Lights> lights;
  std::optional<Challenge> game;
};

/// A part of the board, in the numbering that the scene shows.
struct WindowRequest {
  Cell top_left;
  std::optional<Cell> bottom_right = {};
};

/// What the renderer can take, and what the user wants to see.
struct SceneRequest {
  /// The most that is drawn unasked, and the most that `window` can ask for.
  Size usual_window;
  Size largest_window;
  /// Whether moments other than the shown one are wanted.
  bool animated = false;
  /// An output to draw in place of the solver's.
  std::optional<io::InputFile> answer = {};
  /// The title is `title`, or else the name of the game or the puzzle; and then `board_name`, if there is one.
  std::string title = {};
  std::string board_name = {};
  std::optional<std::uint64_t> moment = {};
  std::optional<WindowRequest> window = {};
  /// Shows no solution, and so has no headline: to set the puzzle, or for an editor that waits. Not with `answer`.
  bool board_only = false;
};

}  // namespace gridsmith
