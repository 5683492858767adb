#include "view/still.hpp"

#include <algorithm>
#include <map>

#include "io/text.hpp"
#include "puzzle/scene/numerals.hpp"
#include "view/looks.hpp"

namespace gridsmith::view {
namespace {

std::optional<Cell> shown_focus(const Scene& scene) { return scene.timeline.frames[scene.timeline.shown_frame].focus; }

std::string place(const Scene& scene, Cell cell) {
  for (const Bank& bank : scene.banks)
    if (const std::size_t seat = bank.seat_of(cell, scene.board); seat < bank.count)
      return bank.name + " " + std::to_string(scene.origin + seat);
  return std::to_string(cell.row + scene.origin) + "," + std::to_string(cell.column + scene.origin);
}

}  // namespace

std::vector<std::string> describe_wiring(const Scene& scene) {
  constexpr std::size_t kMostButtons = 24;
  std::vector<std::string> lines;
  if (scene.banks.empty() || scene.banks.back().count > kMostButtons || scene.window.size != scene.board) return lines;
  for (std::size_t seat = 0; seat < scene.banks.back().count; ++seat) {
    const Cell button = scene.banks.back().cell_of(seat, scene.board);
    std::map<std::size_t, unsigned> steps_of_light;
    const auto collect = [&](Cell light, std::size_t length, std::uint8_t steps) {
      for (; length != 0; --length, ++light.column) steps_of_light[seat_of(scene, light).value()] = steps;
    };
    scene.lights.value().reach.for_each_stretch(button, scene.board, scene.window, collect);
    std::string lights;
    for (const auto& [light, steps] : steps_of_light)
      lights +=
          (lights.empty() ? "" : ", ") + std::to_string(light) + (steps == 1 ? "" : " by " + std::to_string(steps));
    lines.push_back(place(scene, button) + " changes " + (lights.empty() ? "nothing" : lights));
  }
  return lines;
}

Grid<Marks> shown_marks(const Scene& scene) {
  Grid<Marks> marks = scene.picture.marks;
  const auto add = [&](Cell cell, Marks added) {
    if (scene.window.contains(cell)) marks[scene.window.inner(cell)] |= added;
  };
  for (const Cell stop : shown_route(scene).stops) add(stop, mark::route);
  const std::optional<Cell> focus = shown_focus(scene);
  if (focus) add(*focus, mark::focus);
  if (focus && scene.lights) mark_reach(scene, *focus, marks);
  return marks;
}

void mark_reach(const Scene& scene, Cell press, Grid<Marks>& marks) {
  const auto mark_stretch = [&](Cell cell, std::size_t length, std::uint8_t /*steps*/) {
    for (; length != 0; --length, ++cell.column)
      if ((marks[cell] & mark::kUnlit) == 0) marks[cell] |= mark::reached;
  };
  scene.lights.value().reach.for_each_stretch(press, scene.board, scene.window, mark_stretch);
}

ShownRoute shown_route(const Scene& scene) {
  constexpr std::size_t kMostStops = 41;
  ShownRoute shown{{}, !scene.route.empty() && scene.route.front().first != 0};
  for (const Leg& leg : scene.route)
    for (std::size_t stop = 0; stop < leg.stops.size() && leg.first + stop <= scene.timeline.shown; ++stop)
      if (shown.stops.empty() || shown.stops.back() != leg.stops[stop]) shown.stops.push_back(leg.stops[stop]);
  if (shown.stops.size() > kMostStops) shown = {{shown.stops.end() - kMostStops, shown.stops.end()}, true};
  return shown;
}

std::optional<std::size_t> seat_of(const Scene& scene, Cell cell) {
  for (const Bank& bank : scene.banks)
    if (const std::size_t seat = bank.seat_of(cell, scene.board); seat < bank.count) return scene.origin + seat;
  return std::nullopt;
}

const Bank* bank_headed_at(const Scene& scene, std::size_t row) {
  const auto bank = std::ranges::find(scene.banks, row + 1, &Bank::first_row);
  return bank == scene.banks.end() ? nullptr : &*bank;
}

const Layer* middle_layer(const Scene& scene) {
  return !scene.layers.empty() && scene.layers.front().mark == mark::none ? &scene.layers.front() : nullptr;
}

std::vector<LegendEntry> shown_key(const Scene& scene, const Grid<Marks>& marks) {
  std::vector<LegendEntry> key;
  for (LegendEntry entry : scene.legend) {
    const auto count = std::ranges::count_if(marks.values(), [&](Marks cell) { return (cell & entry.marks) != 0; });
    if (count == 0 && entry.marks != mark::none) continue;
    if ((entry.marks & ~kUncountedMarks) != 0) entry.meaning += " (" + std::to_string(count) + ")";
    key.push_back(entry);
  }
  return key;
}

std::string shown_caption(const Scene& scene) {
  if (scene.timeline.shown == 0 && !scene.caption.at_start.empty()) return scene.caption.at_start;
  const std::optional<Cell> focus = shown_focus(scene);
  return scene.caption.before + readable(scene.timeline.shown) + scene.caption.after +
         (focus ? ": " + scene.caption.focus + " " + place(scene, *focus) : "");
}

const std::string& shown_headline(const Scene& scene) {
  return scene.headline.text.empty() ? scene.goal : scene.headline.text;
}

std::string describe_layer(const Layer& layer) {
  return std::string(layer.symbols.empty() ? "Each number" : "Each symbol") + " is a cell's " + layer.name + ".";
}

std::vector<std::string> shown_notes(const Scene& scene) {
  std::vector<std::string> notes;
  if (scene.chart && !scene.chart->note.empty()) notes.push_back(scene.chart->note);
  for (const io::Message& note : scene.notes) notes.push_back(note.text(scene.spell));
  std::string stops;
  const ShownRoute route = shown_route(scene);
  for (const Cell stop : route.stops) stops += (stops.empty() ? "" : " → ") + place(scene, stop);
  if (!stops.empty()) notes.insert(notes.begin(), (route.is_cut ? "Route: … → " : "Route: ") + stops);
  return notes;
}

std::vector<std::string> wrap(std::string_view text, std::size_t width) {
  const std::string safe = io::printable(text);
  std::vector<std::string> lines;
  for (std::string_view rest = safe; !rest.empty();) {
    std::size_t end = 0;
    for (std::size_t used = 0; end < rest.size();) {
      const std::size_t bytes = io::first_character(rest.substr(end)).bytes;
      used += io::display_width(rest.substr(end, bytes));
      if (used > width && end != 0) break;
      end += bytes;
    }
    const std::size_t space = end < rest.size() ? rest.rfind(' ', end) : std::string_view::npos;
    const bool at_space = space != std::string_view::npos;
    lines.emplace_back(rest.substr(0, at_space ? space : end));
    rest.remove_prefix(at_space ? space + 1 : end);
  }
  return lines;
}

std::string escape_markup(std::string_view text) {
  std::string escaped;
  for (const char byte : io::printable(text)) {
    const bool special = std::string_view("<>&\"'").find(byte) != std::string_view::npos;
    escaped += special ? "&#" + std::to_string(int{byte}) + ";" : std::string(1, byte);
  }
  return escaped;
}

std::size_t ruler_step(std::size_t label_width, std::size_t cell_width) {
  for (std::size_t power = 1;; power *= 10)
    for (const std::size_t step : {power, 2 * power, 5 * power})
      if (step * cell_width >= label_width) return step;
}

}  // namespace gridsmith::view
