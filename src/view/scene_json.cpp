#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "io/json/value.hpp"
#include "io/text.hpp"
#include "view/looks.hpp"
#include "view/packing.hpp"
#include "view/render.hpp"

// viewer/scene/data.ts describes what is written here.
namespace gridsmith::view {
namespace {

using Json = io::Value;
using List = Json::List;
using Object = Json::Members;

std::size_t board_index(const Scene& scene, Cell cell) { return cell.row * scene.board.columns + cell.column; }

template <typename Value>
Json describe_grid(const Grid<Value>& grid) {
  Dictionary<Value> kinds;
  std::vector<std::pair<std::size_t, std::uint64_t>> runs;
  for (const Value value : grid.values()) {
    if (!runs.empty() && kinds.values()[runs.back().first] == value) {
      ++runs.back().second;
    } else {
      runs.emplace_back(kinds.index_of(value), 0);
    }
  }
  PackedNumbers packed;
  for (const auto& [kind, repeats] : runs) packed.add(kind + repeats * kinds.values().size());
  List values;
  for (const Value value : kinds.values()) values.push_back(std::to_string(value));
  return Object{{"values", values}, {"runs", packed.text()}};
}

Json describe_grids(const std::vector<StateGrid>& grids) {
  List list;
  for (const StateGrid& grid : grids) list.push_back(describe_grid(grid));
  return list;
}

Json describe_timeline(const Scene& scene) {
  const Timeline& timeline = scene.timeline;
  List spans;
  for (const Span& span : timeline.spans)
    spans.push_back(Object{{"first", std::to_string(span.first)}, {"length", span.last - span.first + 1}});
  PackedNumbers frames;
  for (const Frame& frame : timeline.frames) {
    frames.add(2 * frame.edits + (frame.focus ? 1 : 0));
    if (frame.focus) frames.add_change(board_index(scene, *frame.focus));
  }
  Dictionary<std::tuple<Marks, std::uint32_t, std::int32_t>> kinds;
  PackedNumbers edits;
  for (const Edit& edit : timeline.edits) {
    edits.add_change(edit.cell);
    edits.add(kinds.index_of({edit.toggled, edit.layer, edit.added}));
  }
  List edit_kinds;
  for (const auto& [toggled, layer, added] : kinds.values()) edit_kinds.push_back(List{toggled, layer, added});
  return Object{{"spans", spans},
                {"frames", frames.text()},
                {"edits", edits.text()},
                {"editKinds", edit_kinds},
                {"shown", timeline.shown_frame}};
}

Json describe_layers(const Scene& scene) {
  List layers;
  for (std::size_t index = 0; index < scene.layers.size(); ++index) {
    const Layer& layer = scene.layers[index];
    const bool holds_states = scene.lights && layer.mark == mark::none;
    List symbols;
    for (const std::string& symbol : layer.symbols) symbols.push_back(io::printable(symbol));
    layers.push_back(Object{{"name", layer.name},
                            {"symbols", symbols},
                            {"mark", layer.mark},
                            {"values", holds_states ? Json() : describe_grid(scene.picture.numbers[index])}});
  }
  return layers;
}

Json describe_route(const Scene& scene) {
  List legs;
  for (const Leg& leg : scene.route) {
    PackedNumbers stops;
    for (const Cell stop : leg.stops) stops.add_change(board_index(scene, stop));
    legs.push_back(Object{{"first", std::to_string(leg.first)}, {"length", leg.stops.size()}, {"stops", stops.text()}});
  }
  return legs;
}

Json describe_trails(const Scene& scene) {
  if (!scene.trails) return {};
  PackedNumbers lengths;
  for (const std::size_t length : scene.trails->lengths) lengths.add(length);
  PackedNumbers stops;
  for (const Cell stop : scene.trails->stops) stops.add_change(board_index(scene, stop));
  return Object{{"lengths", lengths.text()}, {"stops", stops.text()}};
}

Json describe_reach(const Reach& reach) {
  PackedNumbers runs;
  for (const ReachRun& run : reach.runs) {
    runs.add_signed(run.down);
    runs.add_signed(run.across);
    runs.add(static_cast<std::uint64_t>(run.length));
    runs.add(run.steps);
  }
  PackedNumbers owned;
  std::size_t start = 0;
  for (const std::size_t end : reach.ends) owned.add(end - std::exchange(start, end));
  return Object{{"wraps", reach.wraps}, {"count", reach.runs.size()}, {"runs", runs.text()}, {"owned", owned.text()}};
}

Json describe_size(Size size) { return Object{{"rows", size.rows}, {"columns", size.columns}}; }

Json describe_lights(const Lights& lights) {
  Json pattern;
  if (lights.pattern)
    pattern = Object{{"size", describe_size(lights.pattern->steps.size())},
                     {"steps", describe_grid(lights.pattern->steps)},
                     {"meaning", kPatternMeaning}};
  Json proof;
  if (lights.proof)
    proof = Object{{"weights", describe_grid(lights.proof->weights)},
                   {"before", lights.proof->before},
                   {"after", lights.proof->after}};
  return Object{{"stateMarks", List(lights.state_marks.begin(), lights.state_marks.end())},
                {"reach", describe_reach(lights.reach)},
                {"keyframes", describe_grids(lights.keyframes)},
                {"target", lights.target ? describe_grid(*lights.target) : Json()},
                {"proof", proof},
                {"pattern", pattern},
                {"turning", lights.turning}};
}

Json describe_game(const Challenge& game) {
  return Object{{"solution", game.solution ? describe_grid(*game.solution) : Json()},
                {"lowerBound", game.lower_bound},
                {"quietPatterns", game.quiet_patterns ? describe_grids(*game.quiet_patterns) : Json()}};
}

Json describe_shape(const Shape& shape, std::string_view path) {
  return Object{{"path", path}, {"fill", shape.fill}, {"stroke", shape.stroke}, {"width", shape.stroke_width}};
}

Json describe_chart(const Chart& chart) {
  PackedNumbers cells;
  PackedNumbers xs;
  PackedNumbers ys;
  std::size_t count = 0;
  for (std::size_t cell = 0; cell < chart.places.values().size(); ++cell) {
    const std::optional<Place>& place = chart.places.values()[cell];
    if (!place) continue;
    cells.add_change(cell);
    xs.add_change(static_cast<std::size_t>(place->x));
    ys.add_change(static_cast<std::size_t>(place->y));
    ++count;
  }
  return Object{{"width", chart.extent.x},
                {"height", chart.extent.y},
                {"count", count},
                {"cells", cells.text()},
                {"xs", xs.text()},
                {"ys", ys.text()},
                {"backdrop", List{describe_shape(kBody, chart.body), describe_shape(kWires, chart.wires)}}};
}

Json describe_banks(const Scene& scene) {
  List banks;
  for (const Bank& bank : scene.banks) {
    List cells;
    for (const Cell cell : bank.cells) cells.push_back(board_index(scene, cell));
    banks.push_back(Object{{"name", bank.name},
                           {"heading", bank.heading},
                           {"firstRow", bank.first_row},
                           {"count", bank.count},
                           {"cells", cells}});
  }
  return banks;
}

Json describe_look(const Look& look) {
  List shapes;
  for (const Shape& shape : look.shapes)
    if (!shape.path.empty()) shapes.push_back(describe_shape(shape, shape.path));
  const Box box = look.number_box;
  return Object{{"mark", look.mark},
                {"name", look.name},
                {"shapes", shapes},
                {"tint", look.tint},
                {"numberColour", look.number_colour},
                {"numberBox", Object{{"x", box.x}, {"y", box.y}, {"width", box.width}, {"height", box.height}}}};
}

Json describe_style(const Looks& looks) {
  Object light;
  Object dark;
  for (const Colour& colour : kPalette) {
    light.emplace_back(colour.name, colour.light);
    dark.emplace_back(colour.name, colour.dark);
  }
  List described;
  Marks state_marks = mark::none;
  for (const Look& look : looks.all()) {
    described.push_back(describe_look(look));
    if (look.slot == Slot::state) state_marks |= look.mark;
  }
  return Object{{"badgeMarks", kBadgeMarks},
                {"uncountedMarks", kUncountedMarks},
                {"edgeMarks", kEdgeMarks},
                {"light", light},
                {"dark", dark},
                {"looks", described},
                {"stateMarks", state_marks},
                {"pointer", describe_shape(kPointer, kPointer.path)}};
}

Json describe(const Scene& scene) {
  constexpr std::string_view kTones[] = {"solved", "impossible", "unproved", "rejected"};
  List notes;
  if (scene.chart && !scene.chart->note.empty()) notes.push_back(scene.chart->note);
  for (const io::Message& note : scene.notes) notes.push_back(io::printable(note.text(scene.spell)));
  List legend;
  for (const LegendEntry& entry : scene.legend)
    legend.push_back(Object{{"marks", entry.marks}, {"meaning", io::printable(entry.meaning)}});
  const auto& [tone, headline] = scene.headline;
  const Caption& caption = scene.caption;
  return Object{
      {"title", io::printable(scene.title)},
      {"facts", io::printable(scene.facts)},
      {"goal", io::printable(scene.goal)},
      {"headline", Object{{"tone", kTones[static_cast<int>(tone)]}, {"text", io::printable(headline)}}},
      {"notes", notes},
      {"board", describe_size(scene.board)},
      {"origin", scene.origin},
      {"corner", Object{{"row", scene.window.corner.row}, {"column", scene.window.corner.column}}},
      {"window", describe_size(scene.window.size)},
      {"banks", describe_banks(scene)},
      {"chart", scene.chart ? describe_chart(*scene.chart) : Json()},
      {"legend", legend},
      {"marks", describe_grid(scene.picture.marks)},
      {"layers", describe_layers(scene)},
      {"timeline", describe_timeline(scene)},
      {"caption", Object{{"before", caption.before},
                         {"after", caption.after},
                         {"focus", caption.focus},
                         {"atStart", caption.at_start}}},
      {"fault", scene.fault ? Json(board_index(scene, *scene.fault)) : Json()},
      {"route", describe_route(scene)},
      {"leaps", scene.leaps ? describe_reach(*scene.leaps) : Json()},
      {"trails", describe_trails(scene)},
      {"lights", scene.lights ? describe_lights(*scene.lights) : Json()},
      {"game", scene.game ? describe_game(*scene.game) : Json()},
      {"style", describe_style(Looks(scene))},
  };
}

}  // namespace

std::string scene_json(const Scene& scene) {
  std::string text;
  for (const char byte : describe(scene).json()) {
    if (byte == '<') {
      text += "\\u003c";
    } else {
      text += byte;
    }
  }
  return text;
}

}  // namespace gridsmith::view
