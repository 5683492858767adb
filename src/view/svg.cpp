#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "io/text.hpp"
#include "view/looks.hpp"
#include "view/render.hpp"
#include "view/still.hpp"

namespace gridsmith::view {
namespace {

/// The board is drawn in units of a hundredth of a cell, and scaled into place. All else is in pixels.
constexpr double kCell = kCellWidth;
constexpr double kMargin = 24;
constexpr double kLeastWidth = 460;
/// A generous width for a character, as a share of the font's size, since the reader's font is unknown.
constexpr double kCharacterWidth = 0.6;
constexpr double kRulerFont = 11;

double real(std::size_t value) { return static_cast<double>(value); }

/// The light colour is an attribute, for programs that ignore style sheets. The class brings in the dark one.
std::string paint(std::string_view fill, std::string_view stroke = {}, double stroke_width = 0) {
  const auto light = [](std::string_view name) { return name.empty() ? "none" : colour_named(name).light; };
  if (stroke.empty()) return fmt::format(R"(class="f-{}" fill="{}")", fill, light(fill));
  return fmt::format(R"(class="f-{} s-{}" fill="{}" stroke="{}" stroke-width="{}")", fill, stroke, light(fill),
                     light(stroke), stroke_width);
}

std::string draw_shape(const Shape& shape, std::string_view path) {
  if (path.empty()) return "";
  return fmt::format(R"(<path d="{}" {}/>)", path, paint(shape.fill, shape.stroke, shape.stroke_width));
}

std::string definitions(const Looks& looks) {
  std::string text = "<style>@media (prefers-color-scheme: dark) {\n";
  for (const Colour& colour : kPalette)
    text += fmt::format(".f-{0} {{ fill: {1} }} .s-{0} {{ stroke: {1} }}\n", colour.name, colour.dark);
  text += "}</style>\n<defs>\n";
  for (const Look& look : looks.all()) {
    text += fmt::format(R"(<g id="{}">)", look.name);
    for (const Shape& shape : look.shapes) text += draw_shape(shape, shape.path);
    text += "</g>\n";
  }
  return text + "</defs>\n";
}

/// Before any press, a figure shows the reach of the first that is to come. More would overlap.
Grid<Marks> figure_marks(const Scene& scene) {
  Grid<Marks> marks = shown_marks(scene);
  if (!scene.lights || scene.timeline.shown != 0) return marks;
  const std::span<const Marks> cells = marks.values();
  const auto first =
      std::ranges::find_if(cells, [](Marks cell) { return (cell & (mark::press | mark::presses)) != 0; });
  const auto index = static_cast<std::size_t>(first - cells.begin());
  if (first != cells.end())
    mark_reach(scene, scene.window.outer({index / marks.columns(), index % marks.columns()}), marks);
  return marks;
}

/// The lines on which a number is largest in its box, and the font's size. No digit is dropped. A symbol is one
/// character, which takes no more bytes than a number that is left unbroken.
std::pair<std::vector<std::string>, double> set_in_box(const std::string& digits, Box box) {
  constexpr std::size_t kLongestUnbroken = 4;
  constexpr double kLargestFont = 36;
  std::size_t per_line = digits.size();
  double font = 0;
  for (std::size_t lines = 1; lines <= (digits.size() > kLongestUnbroken ? 4 : 1); ++lines) {
    const std::size_t length = (digits.size() + lines - 1) / lines;
    const double width = kCharacterWidth * real(std::max<std::size_t>(1, io::display_width(digits.substr(0, length))));
    const double fitting = std::min({kLargestFont, box.width / width, box.height / real(lines)});
    if (fitting <= font) continue;
    font = fitting;
    per_line = length;
  }
  std::vector<std::string> lines;
  for (std::size_t end = digits.size(); end != 0; end -= lines.front().size()) {
    const std::size_t length = std::min(per_line, end);
    lines.insert(lines.begin(), digits.substr(end - length, length));
  }
  return {lines, font};
}

struct Point {
  double x = 0;
  double y = 0;
};

/// The cells, in a frame whose origin is the window's corner.
class BoardDrawing {
 public:
  BoardDrawing(const Scene& scene, const Looks& looks, const Grid<Marks>& marks)
      : scene_(scene), looks_(looks), marks_(marks) {}

  std::string draw() {
    if (scene_.chart) text_ = draw_shape(kBody, scene_.chart->body) + draw_shape(kWires, scene_.chart->wires);
    for (const Look& look : looks_.all()) {
      if (look.mark == mark::route) {
        add_route();
        if (scene_.lights && scene_.lights->turning) scene_.window.for_each([&](Cell cell) { add_pointer(cell); });
      } else {
        add_marks(look);
      }
    }
    for (std::size_t layer = 0; layer < scene_.layers.size(); ++layer)
      scene_.window.for_each([&](Cell cell) { add_number(cell, layer); });
    if (!scene_.banks.empty()) scene_.window.for_each([&](Cell cell) { add_bank_label(cell); });
    return text_;
  }

 private:
  [[nodiscard]] Point centre(Cell cell) const {
    if (scene_.chart) {
      const Place place = scene_.chart->places[scene_.window.inner(cell)].value();
      return {static_cast<double>(place.x), static_cast<double>(place.y)};
    }
    const Cell corner = scene_.window.corner;
    return {(real(cell.column) - real(corner.column) + 0.5) * kCell, (real(cell.row) - real(corner.row) + 0.5) * kCell};
  }

  void add_marks(const Look& look) {
    scene_.window.for_each([&](Cell cell) {
      const Marks marks = marks_[scene_.window.inner(cell)];
      if (!shows(look, marks) || (marks & mark::blank) != 0) return;
      const Point corner = within(cell, 0, 0);
      text_ += fmt::format("<use xlink:href=\"#{}\" x=\"{}\" y=\"{}\"/>\n", look.name, corner.x, corner.y);
    });
  }

  void add_pointer(Cell cell) {
    const Cell inner = scene_.window.inner(cell);
    if ((marks_[inner] & mark::kUnlit) != 0) return;
    const Point corner = within(cell, 0, 0);
    const std::uint64_t degrees =
        360 * scene_.picture.numbers.front()[inner] / scene_.lights.value().state_marks.size();
    text_ += fmt::format("<g transform=\"translate({} {}) rotate({} 50 50)\">{}</g>\n", corner.x, corner.y, degrees,
                         draw_shape(kPointer, kPointer.path));
  }

  void add_route() {
    constexpr double kClearance = 24;
    const std::vector<Cell> route = shown_route(scene_).stops;
    text_ += "<g clip-path=\"url(#cells)\">\n";
    for (std::size_t stop = 1; stop < route.size(); ++stop) {
      const Point from = centre(route[stop - 1]);
      const Point to = centre(route[stop]);
      const double tip = std::hypot(to.x - from.x, to.y - from.y) - kClearance;
      const double degrees = std::atan2(to.y - from.y, to.x - from.x) * 180 / std::acos(-1);
      text_ += fmt::format(
          "<path transform=\"translate({} {}) rotate({:.1f})\" d=\"M{} -5H{:.0f}v-10l28 15-28 15V5H{}z\" {}/>\n",
          from.x, from.y, degrees, kClearance, tip - 28, kClearance, paint("gold", "on-gold", 2.5));
    }
    text_ += "</g>\n";
  }

  void add_text(Point at, double font, std::string_view colour, std::string_view text, std::string_view extra = "") {
    text_ += fmt::format("<text x=\"{:.0f}\" y=\"{:.0f}\" font-size=\"{:.0f}\" {}{}>{}</text>\n", at.x,
                         at.y + 0.35 * font, font, paint(colour), extra, escape_markup(text));
  }

  /// A point of a cell, from its top left corner.
  [[nodiscard]] Point within(Cell cell, double x, double y) const {
    return {centre(cell).x - kCell / 2 + x, centre(cell).y - kCell / 2 + y};
  }

  void add_number(Cell cell, std::size_t layer) {
    const Cell inner = scene_.window.inner(cell);
    const Look* look = looks_.of_number(scene_.layers[layer], marks_[inner]);
    if (look == nullptr) return;
    const Box box = look->number_box;
    const auto [lines, font] = set_in_box(scene_.layers[layer].spell(scene_.picture.numbers[layer][inner]), box);
    for (std::size_t line = 0; line < lines.size(); ++line)
      add_text(within(cell, box.x, box.y + (real(line) - real(lines.size() - 1) / 2) * font), font, look->number_colour,
               lines[line]);
  }

  void add_bank_label(Cell cell) {
    constexpr std::string_view kFromLeft = R"( text-anchor="start")";
    if (const std::optional<std::size_t> seat = seat_of(scene_, cell))
      add_text(within(cell, 8, 16), 18, "muted", std::to_string(*seat), kFromLeft);
    const Bank* bank = bank_headed_at(scene_, cell.row);
    if (bank != nullptr && cell.column == scene_.window.corner.column)
      add_text(within(cell, 2, 76), 28, "ink", bank->heading, kFromLeft);
  }

  const Scene& scene_;
  const Looks& looks_;
  const Grid<Marks>& marks_;
  std::string text_;
};

/// In cells.
Point extent_of(const Scene& scene) {
  if (scene.chart) return {scene.chart->extent.x / kCell, scene.chart->extent.y / kCell};
  return {real(scene.window.size.columns), real(scene.window.size.rows)};
}

bool has_rulers(const Scene& scene) { return scene.banks.empty() && !scene.chart; }

/// The heading, the board with its rulers, the key and the notes, from the top down.
class Figure {
 public:
  explicit Figure(const Scene& scene)
      : scene_(scene),
        looks_(scene),
        marks_(figure_marks(scene)),
        extent_(extent_of(scene)),
        cell_(std::clamp(std::floor(640 / std::max(extent_.x, extent_.y)), 32.0, 72.0)),
        left_(kMargin + (has_rulers(scene) ? label_width(scene.window.corner.row + marks_.rows()) : 0)),
        width_(std::max(kLeastWidth, std::ceil(left_ + cell_ * extent_.x + kMargin))) {}

  std::string draw() {
    add_paragraph(scene_.title, 20, "ink", true);
    add_paragraph(scene_.facts + ". " + shown_caption(scene_) + ".", 13, "muted");
    bottom_ += 6;
    const Headline::Tone tone = scene_.headline.tone;
    add_paragraph(shown_headline(scene_), 14, tone == Headline::Tone::rejected || scene_.unproved ? "red" : "ink");
    add_board();
    add_key();
    if (scene_.lights && scene_.lights->pattern) add_pattern(scene_.lights->pattern->steps);
    if (const Layer* layer = middle_layer(scene_)) add_paragraph(describe_layer(*layer), 12, "muted");
    if (scene_.trails) add_paragraph("The small number below is its " + scene_.layers.back().name + ".", 12, "muted");
    if (!scene_.chart)
      for (const std::string& line : describe_wiring(scene_)) add_paragraph(line, 12, "muted");
    for (const std::string& note : shown_notes(scene_)) add_paragraph(note, 12, "muted");
    return fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{0}" height="{1}" viewBox="0 0 {0} {1}" role="img")"
        R"( font-family="system-ui, 'Segoe UI', Helvetica, Arial, sans-serif" stroke-linejoin="round" stroke-linecap="round">)"
        "\n<title>{2}</title>\n<desc>{3}</desc>\n{4}<rect width=\"{0}\" height=\"{1}\" rx=\"10\" {5}/>\n{6}</svg>\n",
        width_, std::ceil(bottom_ + kMargin), escape_markup(scene_.title), escape_markup(shown_headline(scene_)),
        definitions(looks_), paint("paper"), body_);
  }

 private:
  [[nodiscard]] static double label_width(std::size_t number) {
    return std::ceil(real(std::to_string(number).size()) * kRulerFont * kCharacterWidth) + 6;
  }

  void add_text(Point at, std::string_view text, double font, std::string_view colour, std::string_view extra = "") {
    body_ += fmt::format("<text x=\"{:.1f}\" y=\"{:.1f}\" font-size=\"{}\" {}{}>{}</text>\n", at.x, at.y, font,
                         paint(colour), extra, escape_markup(text));
  }

  void add_paragraph(std::string_view text, double font, std::string_view colour, bool bold = false) {
    const double character = font * kCharacterWidth * (bold ? 1.15 : 0.95);
    for (const std::string& line : wrap(text, static_cast<std::size_t>((width_ - 2 * kMargin) / character))) {
      add_text({kMargin, bottom_ + font}, line, font, colour, bold ? R"( font-weight="600")" : "");
      bottom_ += 1.45 * font;
    }
  }

  void add_rulers(double top) {
    const Cell first{scene_.window.corner.row + scene_.origin, scene_.window.corner.column + scene_.origin};
    const std::size_t step = ruler_step(static_cast<std::size_t>(label_width(first.column + marks_.columns())),
                                        static_cast<std::size_t>(cell_));
    for (std::size_t column = 0; column < marks_.columns(); ++column)
      if ((first.column + column) % step == 0)
        add_text({left_ + (real(column) + 0.5) * cell_, top - 6}, std::to_string(first.column + column), kRulerFont,
                 "muted", R"( text-anchor="middle")");
    for (std::size_t row = 0; row < marks_.rows(); ++row)
      add_text({left_ - 6, top + (real(row) + 0.5) * cell_ + 4}, std::to_string(first.row + row), kRulerFont, "muted",
               R"( text-anchor="end")");
  }

  void add_board() {
    const double top = std::round(bottom_ + (has_rulers(scene_) ? 30 : 0) + (scene_.chart ? 12 : 0));
    if (has_rulers(scene_)) add_rulers(top);
    body_ += fmt::format(
        "<g transform=\"translate({} {}) scale({})\" text-anchor=\"middle\">\n"
        "<clipPath id=\"cells\"><rect width=\"{}\" height=\"{}\"/></clipPath>\n{}</g>\n",
        left_, top, cell_ / kCell, std::round(extent_.x * kCell), std::round(extent_.y * kCell),
        BoardDrawing(scene_, looks_, marks_).draw());
    bottom_ = top + extent_.y * cell_ + 16;
  }

  void add_key() {
    constexpr double kIcon = 22;
    constexpr double kFont = 13;
    double left = kMargin;
    for (const LegendEntry& entry : shown_key(scene_, marks_)) {
      const double width = kIcon + 6 + real(io::display_width(entry.meaning)) * kFont * kCharacterWidth * 0.92;
      if (left + width > width_ - kMargin) {
        left = kMargin;
        bottom_ += kIcon + 6;
      }
      const Look& look = looks_.in_key(entry.marks);
      body_ += fmt::format(
          "<g transform=\"translate({:.0f} {:.0f}) scale({})\"><use xlink:href=\"#bare\"/><use "
          "xlink:href=\"#{}\"{}/></g>\n",
          left, bottom_, kIcon / kCell, look.name,
          (look.mark & kEdgeMarks) != 0 ? R"x( transform="matrix(1.8 0 0 1.8 -130 -40)")x" : "");
      add_text({left + kIcon + 6, bottom_ + 15.5}, entry.meaning, kFont, "ink");
      left += width + 14;
    }
    bottom_ += kIcon + 8;
  }

  void add_pattern(const StateGrid& steps) {
    constexpr double kSide = 12;
    Window{{}, steps.size()}.for_each([&](Cell cell) {
      const Point corner{kMargin + real(cell.column) * kSide, bottom_ + real(cell.row) * kSide};
      const bool is_pressed = cell == Cell{steps.rows() / 2, steps.columns() / 2};
      body_ += fmt::format("<rect x=\"{0:.0f}\" y=\"{1:.0f}\" width=\"{2}\" height=\"{2}\" rx=\"2\" {3}/>\n", corner.x,
                           corner.y, kSide - 1, paint(steps[cell] != 0 ? "haze" : "tile", is_pressed ? "ink" : "", 1));
      if (steps[cell] > 1)
        add_text({corner.x + 5.5, corner.y + 9}, std::to_string(steps[cell]), 9, "ink", R"( text-anchor="middle")");
    });
    const double height = real(steps.rows()) * kSide;
    add_text({kMargin + real(steps.columns()) * kSide + 6, bottom_ + height / 2 + 4}, kPatternMeaning, 13, "ink");
    bottom_ += height + 8;
  }

  const Scene& scene_;
  Looks looks_;
  Grid<Marks> marks_;
  Point extent_;
  double cell_;
  double left_;
  double width_;
  double bottom_ = kMargin - 4;
  std::string body_;
};

}  // namespace

std::string render_svg(const Scene& scene) { return Figure(scene).draw(); }

}  // namespace gridsmith::view
