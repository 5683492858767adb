#include "puzzle/scene_builder.hpp"

#include <algorithm>
#include <utility>

#include "core/bits.hpp"
#include "io/errors.hpp"
#include "puzzle/scene/numerals.hpp"

namespace gridsmith {
namespace {

using std::to_string;
using Tone = Headline::Tone;

/// One below the origin wraps to far off the board.
std::optional<Cell> cell_at(contest::Place place, const Scene& scene) {
  using contest::Place;
  const auto from_zero = [&](long long number) {
    return saturated_size(static_cast<std::uint64_t>(number)) - scene.origin;
  };
  if (place.kind == Place::nowhere) return std::nullopt;
  if (place.kind == Place::cell) return Cell{from_zero(place.row), from_zero(place.column)};
  const std::size_t bank = place.kind == Place::light ? 0 : 1;
  const std::size_t seat = from_zero(place.column);
  if (bank >= scene.banks.size() || seat >= scene.banks[bank].count) return std::nullopt;
  return scene.banks[bank].cell_of(seat, scene.board);
}

Size smaller(Size first, Size second) {
  return {std::min(first.rows, second.rows), std::min(first.columns, second.columns)};
}

Window centred_window(Cell centre, Size most, Size board) {
  const Size size = smaller(most, board);
  const auto start = [](std::size_t middle, std::size_t length, std::size_t whole) {
    return std::min(middle - std::min(middle, length / 2), whole - length);
  };
  return {{start(centre.row, size.rows, board.rows), start(centre.column, size.columns, board.columns)}, size};
}

Window asked_window(const SceneRequest& wanted, Size board, std::size_t origin) {
  const Cell top_left = wanted.window->top_left;
  const Cell bottom_right = wanted.window->bottom_right.value_or(top_left);
  const Cell first{top_left.row - origin, top_left.column - origin};
  if (!board.contains(first) || bottom_right.row < top_left.row || bottom_right.column < top_left.column)
    throw io::OptionError("window", "a top left corner R,C from " + to_string(origin) + "," + to_string(origin) +
                                        " to " + to_string(board.rows - 1 + origin) + "," +
                                        to_string(board.columns - 1 + origin) +
                                        ", or R,C:R,C with the bottom right corner too");
  if (!wanted.window->bottom_right)
    return {first, smaller(wanted.usual_window, {board.rows - first.row, board.columns - first.column})};
  const Cell last{std::min(bottom_right.row - origin, board.rows - 1),
                  std::min(bottom_right.column - origin, board.columns - 1)};
  return {first, smaller(wanted.largest_window, {last.row + 1 - first.row, last.column + 1 - first.column})};
}

std::string describe_range(std::uint64_t first, std::uint64_t last) {
  return readable(first) + " to " + readable(last);
}

/// The start, the end and the moments around `shown`, joined where they meet.
std::vector<Span> sample_spans(std::uint64_t last, std::uint64_t shown, std::uint64_t length) {
  const std::uint64_t final_start = last - length + 1;
  const std::uint64_t middle_start = std::min(shown - std::min(shown, length / 2), final_start);
  std::vector<Span> spans{{0, length - 1}};
  for (const std::uint64_t first : {middle_start, final_start}) {
    if (first > spans.back().last + 1) spans.push_back({first, first});
    spans.back().last = first + length - 1;
  }
  return spans;
}

}  // namespace

void require_drawable(std::size_t cells) {
  if (cells > kMostDrawnCells)
    throw LimitError("show draws boards of at most " + to_string(kMostDrawnCells) +
                     " cells (4096 x 4096); solve takes larger ones");
}

SceneBuilder::SceneBuilder(const SceneRequest& wanted, std::string_view puzzle, Size board, std::size_t origin)
    : wanted_(wanted) {
  scene_.title = wanted.title.empty() ? puzzle : wanted.title;
  if (!wanted.board_name.empty()) scene_.title += ": " + wanted.board_name;
  scene_.facts = to_string(board.rows) + " × " + to_string(board.columns) + " board";
  scene_.board = board;
  scene_.origin = origin;
}

void SceneBuilder::judge(const std::function<contest::Verdict(const Submission&)>& check) {
  const io::InputFile& answer = wanted_.answer.value();
  const std::string name = answer.path == "-" ? "The answer" : "The answer in " + answer.path;
  try {
    const contest::Verdict verdict = check({answer});
    const bool accepted = verdict.status == contest::Status::accepted;
    const char* const ruling = accepted                                   ? " is right: "
                               : verdict.status == contest::Status::wrong ? " is wrong: "
                                                                          : " is malformed: ";
    conclude(accepted ? Tone::solved : Tone::rejected, name + ruling + verdict.message + ".");
    if (verdict.status != contest::Status::wrong) return;
    const std::optional<Cell> cell = cell_at(verdict.place, scene_);
    if (cell && scene_.board.contains(*cell)) scene_.fault = cell;
  } catch (const BudgetError& error) {
    conclude(Tone::unproved, name + " could not be judged: " + error.what() + ".");
  }
}

void SceneBuilder::conclude(Tone tone, const std::string& text) {
  const std::string labelled = tone == Tone::unproved ? "Unproved. " + text : text;
  if (scene_.headline.text.empty()) {
    scene_.headline = {tone, labelled};
  } else if (tone != Tone::solved) {
    scene_.notes.push_back(labelled);
  }
  scene_.unproved |= tone == Tone::unproved;
}

void SceneBuilder::conclude_fewest(const std::string& result, const FewestReport& report) {
  if (report.found == report.lower_bound) return conclude(Tone::solved, result + ", proved the fewest.");
  const std::string lacking = report.out_of_memory ? "memory" : "the budget";
  conclude(Tone::unproved,
           result + ", but " + lacking + " ran out with a lower bound of " + to_string(report.lower_bound) + ".");
}

std::uint64_t SceneBuilder::choose_moment(std::string_view what, std::uint64_t last, std::uint64_t usual) {
  last_moment_ = last;
  if (wanted_.moment > last) throw io::OptionError("at", io::NumberRule{what, 0, last}.describe());
  scene_.timeline.shown = wanted_.moment.value_or(usual);
  return scene_.timeline.shown;
}

void SceneBuilder::choose_window(Cell anchor) {
  const Size board = scene_.board;
  const bool asked = wanted_.window.has_value();
  if (scene_.fault && scene_.timeline.shown == last_moment_) anchor = *scene_.fault;
  scene_.window =
      asked ? asked_window(wanted_, board, scene_.origin) : centred_window(anchor, wanted_.usual_window, board);
  const auto [corner, size] = scene_.window;
  current_ = {Grid<Marks>(size), std::vector(scene_.layers.size(), Grid<std::uint64_t>(size))};
  if (size == board) return;
  const Cell first{corner.row + scene_.origin, corner.column + scene_.origin};
  scene_.notes.push_back(
      "Cropped to rows " + describe_range(first.row, first.row + size.rows - 1) + " and columns " +
      describe_range(first.column, first.column + size.columns - 1) + "; the key counts only these." +
      io::advice(asked ? io::Message() : " " + io::option("window", "R,C") + " picks another part."));
}

void SceneBuilder::choose_spans(std::string_view noun, std::size_t most_frames, std::size_t lead_in) {
  constexpr std::size_t kSamples = 3;
  Timeline& timeline = scene_.timeline;
  most_frames = std::max(most_frames, 2 * kSamples);
  if (!wanted_.animated) {
    const std::uint64_t before = std::min<std::uint64_t>({timeline.shown, lead_in, most_frames});
    timeline.spans = {{timeline.shown - before, timeline.shown}};
  } else if (last_moment_ < most_frames) {
    timeline.spans = {{0, last_moment_}};
  } else {
    timeline.spans = sample_spans(last_moment_, timeline.shown, most_frames / kSamples);
    std::string ranges;
    for (const Span& span : timeline.spans)
      ranges += (ranges.empty() ? "" : " and ") + describe_range(span.first, span.last);
    scene_.notes.push_back("This page holds only " + std::string(noun) + " " + ranges + "." +
                           io::advice(" " + io::option("at") + " adds others."));
  }
}

Scene SceneBuilder::record(const std::function<std::optional<Cell>(std::uint64_t)>& advance) {
  Timeline& timeline = scene_.timeline;
  for (const Span& span : timeline.spans)
    for (std::uint64_t moment = span.first; moment <= span.last; ++moment) {
      const std::optional<Cell> focus = advance(moment);
      if (scene_.fault && moment == last_moment_) put(*scene_.fault, mark::fault);
      end_frame(focus);
      if (moment != timeline.shown) continue;
      timeline.shown_frame = timeline.frames.size() - 1;
      scene_.picture = current_;
    }
  if (scene_.fault) scene_.legend.push_back({mark::fault, "the fault"});
  return std::move(scene_);
}

void SceneBuilder::toggle(Cell cell, Marks marks) {
  if (!scene_.window.contains(cell)) return;
  touch(scene_.window.inner(cell));
  current_.marks[scene_.window.inner(cell)] ^= marks;
}

void SceneBuilder::put(Cell cell, Marks marks, bool present) {
  if (!scene_.window.contains(cell)) return;
  const Marks held = current_.marks[scene_.window.inner(cell)];
  if (const Marks changes = marks & (present ? ~held : held); changes != 0) toggle(cell, changes);
}

void SceneBuilder::set_number(Cell cell, std::uint64_t number, std::size_t layer) {
  if (!scene_.window.contains(cell)) return;
  touch(scene_.window.inner(cell));
  current_.numbers[layer][scene_.window.inner(cell)] = number;
}

void SceneBuilder::touch(Cell inner) {
  if (!scene_.timeline.frames.empty())
    touched_.push_back(static_cast<std::uint32_t>(inner.row * scene_.window.size.columns + inner.column));
}

void SceneBuilder::note_edits(std::uint32_t cell) {
  std::vector<Edit>& edits = scene_.timeline.edits;
  const Marks marks = current_.marks.values()[cell];
  Marks toggled = marks ^ std::exchange(previous_.marks.values()[cell], marks);
  for (std::uint32_t layer = 0; layer < current_.numbers.size(); ++layer) {
    const std::uint64_t number = current_.numbers[layer].values()[cell];
    const std::uint64_t before = std::exchange(previous_.numbers[layer].values()[cell], number);
    if (number != before)
      edits.push_back({cell, std::exchange(toggled, mark::none), layer, static_cast<std::int32_t>(number - before)});
  }
  if (toggled != mark::none) edits.push_back({cell, toggled});
}

void SceneBuilder::end_frame(std::optional<Cell> focus) {
  Timeline& timeline = scene_.timeline;
  if (timeline.frames.empty()) previous_ = current_;
  const std::size_t earlier_edits = timeline.edits.size();
  for (const std::uint32_t cell : touched_) note_edits(cell);
  touched_.clear();
  timeline.frames.push_back({timeline.edits.size() - earlier_edits, focus});
}

}  // namespace gridsmith
