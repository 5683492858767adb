#include <algorithm>
#include <nlohmann/json.hpp>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include "core/bits.hpp"
#include "io/embedded.hpp"
#include "io/text.hpp"
#include "view/looks.hpp"
#include "view/render.hpp"
#include "view/still.hpp"

// page/scene.js describes the data that is written here.
namespace gridsmith::view {

/// Defined by embedded.cmake, with each script after those that it imports.
std::span<const io::EmbeddedFile> page_files();

namespace {

using Json = nlohmann::json;

/// Whole numbers as text, five bits a character and lowest first. '?' to '^' go on, and '_' to '~' end a number.
class PackedNumbers {
 public:
  void add(std::uint64_t number) {
    for (; number >= 32; number /= 32) text_ += static_cast<char>('?' + number % 32);
    text_ += static_cast<char>('_' + number);
  }
  /// 0, -1, 1, -2, ... become 0, 1, 2, 3, ...
  void add_signed(std::int64_t number) { add(static_cast<std::uint64_t>(number < 0 ? -2 * number - 1 : 2 * number)); }
  void add_change(std::size_t& previous, std::size_t next) {
    add_signed(static_cast<std::int64_t>(next - previous));
    previous = next;
  }

  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  std::string text_;
};

Json describe_timeline(const Scene& scene) {
  const Timeline& timeline = scene.timeline;
  Json spans = Json::array();
  for (const Span& span : timeline.spans)
    spans.push_back({{"first", std::to_string(span.first)}, {"length", span.last - span.first + 1}});
  PackedNumbers frames;
  std::size_t place = 0;
  for (const Frame& frame : timeline.frames) {
    frames.add(2 * frame.edits + (frame.focus ? 1 : 0));
    if (frame.focus) frames.add_change(place, frame.focus->row * scene.board.columns + frame.focus->column);
  }
  // Few kinds of edit occur, so each is spelled out once.
  std::vector<std::pair<Marks, std::int32_t>> kinds;
  PackedNumbers edits;
  place = 0;
  for (const Edit& edit : timeline.edits) {
    edits.add_change(place, edit.cell);
    const std::pair kind(edit.toggled, edit.added);
    const auto index = static_cast<std::size_t>(std::ranges::find(kinds, kind) - kinds.begin());
    if (index == kinds.size()) kinds.push_back(kind);
    edits.add(index);
  }
  return {{"spans", spans},
          {"frames", frames.text()},
          {"edits", edits.text()},
          {"editKinds", kinds},
          {"shown", timeline.shown_frame}};
}

Json describe_picture(const Scene& scene) {
  PackedNumbers marks;
  for (const Marks cell : scene.picture.marks.values()) marks.add(cell);
  std::string numbers;
  if (!scene.numbers_name.empty())
    for (const std::uint64_t number : scene.picture.numbers.values())
      numbers.append(numbers.empty() ? "" : " ").append(std::to_string(number));
  return {{"marks", marks.text()}, {"numbers", numbers}};
}

Json describe_style() {
  Json style = {{"lineMarks", kLineMarks}, {"uncountedMarks", kUncountedMarks}, {"edgeMarks", kEdgeMarks}};
  for (const Colour& colour : kPalette) {
    style["light"][std::string(colour.name)] = colour.light;
    style["dark"][std::string(colour.name)] = colour.dark;
  }
  for (const Look& look : kLooks) {
    Json shapes = Json::array();
    for (const Shape& shape : look.shapes)
      if (!shape.path.empty())
        shapes.push_back(
            {{"path", shape.path}, {"fill", shape.fill}, {"stroke", shape.stroke}, {"width", shape.stroke_width}});
    style["looks"].push_back({{"mark", look.mark},
                              {"name", look.name},
                              {"shapes", shapes},
                              {"tint", look.tint},
                              {"numberColour", look.number_colour},
                              {"lowersNumber", look.lowers_number}});
  }
  return style;
}

Json describe_game(const Game& game) {
  Json solution;
  if (game.solution) {
    solution = Json::array();
    for_each_cell(*game.solution,
                  [&](Cell cell) { solution.push_back(cell.row * game.solution->columns() + cell.column); });
  }
  return {{"wantsLit", game.wants_lit}, {"solution", solution}};
}

Json describe_size(Size size) { return {{"rows", size.rows}, {"columns", size.columns}}; }

Json describe(const Scene& scene) {
  constexpr std::string_view kTones[] = {"solved", "impossible", "unproved", "rejected"};
  Json notes = Json::array();
  for (const std::string& note : scene.notes) notes.push_back(io::printable(note));
  Json legend = Json::array();
  for (const LegendEntry& entry : scene.legend) legend.push_back({{"marks", entry.marks}, {"meaning", entry.meaning}});
  return {
      {"title", io::printable(scene.title)},
      {"facts", scene.facts},
      {"outcome", io::printable(scene.outcome.text)},
      {"tone", kTones[static_cast<int>(scene.outcome.tone)]},
      {"notes", notes},
      {"board", describe_size(scene.board)},
      {"origin", scene.origin},
      {"corner", {{"row", scene.window.corner.row}, {"column", scene.window.corner.column}}},
      {"window", describe_size(scene.window.size)},
      {"legend", legend},
      {"numbersName", scene.numbers_name},
      {"picture", describe_picture(scene)},
      {"timeline", describe_timeline(scene)},
      {"caption",
       {{"before", scene.caption.before},
        {"after", scene.caption.after},
        {"focus", scene.caption.focus},
        {"atStart", scene.caption.at_start}}},
      {"hasRoute", scene.has_route},
      {"leap", scene.leap ? describe_size(*scene.leap) : Json()},
      {"reach", scene.reach ? Json{{"distance", scene.reach->distance}, {"wraps", scene.reach->wraps}} : Json()},
      {"game", scene.game ? describe_game(*scene.game) : Json()},
      {"style", describe_style()},
  };
}

/// With no '<' in it, nothing can end its script element.
std::string inert_json(const Json& json) {
  std::string text;
  for (const char byte : json.dump()) byte == '<' ? void(text += "\\u003c") : text.push_back(byte);
  return text;
}

/// The modules as one, which needs each import on one line and no name declared twice.
std::string joined_scripts() {
  constexpr std::string_view kExport = "export ";
  std::string script;
  for (const io::EmbeddedFile& file : page_files()) {
    if (!file.path.ends_with(".js")) continue;
    std::istringstream lines{std::string(file.text)};
    for (std::string line; std::getline(lines, line);)
      if (!line.starts_with("import ")) script.append(line, line.starts_with(kExport) ? kExport.size() : 0) += '\n';
  }
  return script;
}

}  // namespace

std::string render_page(const Scene& scene) {
  const std::pair<std::string_view, std::string> parts[] = {
      {"{{title}}", escape_markup(scene.title)},
      {"/* {{style}} */", std::string(io::find_embedded(page_files(), "src/view/page/page.css"))},
      {"{{scene}}", inert_json(describe(scene))},
      {"/* {{script}} */", joined_scripts()},
  };
  // One pass in the template's order, so that no part is searched for a later slot.
  std::string_view rest = io::find_embedded(page_files(), "src/view/page/page.html");
  std::string page;
  for (const auto& [slot, part] : parts) {
    const std::size_t start = rest.find(slot);
    page.append(rest.substr(0, start)).append(part);
    rest.remove_prefix(start + slot.size());
  }
  return page.append(rest);
}

}  // namespace gridsmith::view
