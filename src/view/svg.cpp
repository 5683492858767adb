#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "view/looks.hpp"
#include "view/render.hpp"
#include "view/still.hpp"

namespace gridsmith::view {
namespace {

/// The board is drawn in units of a hundredth of a cell, and scaled into place. All else is in pixels.
constexpr double kCell = 100;
constexpr double kMargin = 24;
constexpr double kLeastWidth = 460;
/// A generous width for a character, as a share of the font's size, since the reader's font is unknown.
constexpr double kCharacterWidth = 0.6;
constexpr double kRulerFont = 11;
constexpr std::size_t kMostDiamonds = 12;

double real(std::size_t value) { return static_cast<double>(value); }

/// The light colour is an attribute, for programs that ignore style sheets. The class brings in the dark one.
std::string paint(std::string_view fill, std::string_view stroke = {}, double stroke_width = 0) {
  const auto light = [](std::string_view name) {
    return name.empty() ? "none" : std::ranges::find(kPalette, name, &Colour::name)->light;
  };
  if (stroke.empty()) return fmt::format(R"(class="f-{}" fill="{}")", fill, light(fill));
  return fmt::format(R"(class="f-{} s-{}" fill="{}" stroke="{}" stroke-width="{}")", fill, stroke, light(fill),
                     light(stroke), stroke_width);
}

std::string definitions() {
  std::string text = "<style>@media (prefers-color-scheme: dark) {\n";
  for (const Colour& colour : kPalette)
    text += fmt::format(".f-{0} {{ fill: {1} }} .s-{0} {{ stroke: {1} }}\n", colour.name, colour.dark);
  text += "}</style>\n<defs>\n";
  for (const Look& look : kLooks) {
    text += fmt::format(R"(<g id="{}">)", look.name);
    for (const Shape& shape : look.shapes)
      if (!shape.path.empty())
        text += fmt::format(R"(<path d="{}" {}/>)", shape.path, paint(shape.fill, shape.stroke, shape.stroke_width));
    text += "</g>\n";
  }
  return text + "</defs>\n";
}

/// The last press's diamond. Before any press, those of the presses to come, or of the first if they are many.
std::vector<Cell> diamond_centres(const Scene& scene) {
  if (!scene.reach) return {};
  if (const std::optional<Cell> focus = scene.timeline.frames[scene.timeline.shown_frame].focus) return {*focus};
  std::vector<Cell> centres;
  scene.window.for_each([&](Cell cell) {
    if ((scene.picture.marks[scene.window.inner(cell)] & mark::press) != 0) centres.push_back(cell);
  });
  if (centres.size() > kMostDiamonds) centres.resize(1);
  return centres;
}

struct Point {
  double x = 0;
  double y = 0;
};

/// The cells, in a frame whose origin is the window's corner.
class BoardDrawing {
 public:
  BoardDrawing(const Scene& scene, const Grid<Marks>& marks) : scene_(scene), marks_(marks) {}

  std::string draw() {
    for (const Look& look : kLooks) {
      if (look.mark == mark::reached) add_diamonds();
      if (look.mark == mark::route) add_route();
      if ((look.mark & kLineMarks) == 0) add_marks(look);
    }
    if (!scene_.numbers_name.empty()) scene_.window.for_each([&](Cell cell) { add_number(cell); });
    return text_;
  }

 private:
  [[nodiscard]] Point centre(Cell cell) const {
    const Cell corner = scene_.window.corner;
    return {(real(cell.column) - real(corner.column) + 0.5) * kCell, (real(cell.row) - real(corner.row) + 0.5) * kCell};
  }

  void add_marks(const Look& look) {
    for (std::size_t row = 0; row < marks_.rows(); ++row)
      for (std::size_t column = 0; column < marks_.columns(); ++column)
        if (shows(look, marks_[{row, column}]))
          text_ += fmt::format("<use xlink:href=\"#{}\" x=\"{}\" y=\"{}\"/>\n", look.name, real(column) * kCell,
                               real(row) * kCell);
  }

  void add_diamonds() {
    for (const Cell press : diamond_centres(scene_)) {
      const double radius = (real(scene_.reach->distance) + 0.5) * kCell;
      const int copies = scene_.reach->wraps ? 1 : 0;
      std::string outline;
      for (int down = -copies; down <= copies; ++down)
        for (int across = -copies; across <= copies; ++across)
          outline += fmt::format("M{0} {1}l{2} {2} -{2} {2} -{2} -{2}z",
                                 centre(press).x + across * real(scene_.board.columns) * kCell,
                                 centre(press).y + down * real(scene_.board.rows) * kCell - radius, radius);
      text_ += fmt::format("<path d=\"{}\" {} fill-opacity=\"0.1\" clip-path=\"url(#cells)\"/>\n", outline,
                           paint("blue", "blue", 4));
    }
  }

  void add_route() {
    constexpr double kClearance = 24;
    const std::vector<Cell> route = shown_route(scene_);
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

  void add_number(Cell cell) {
    constexpr std::uint64_t kLongNumber = 1'000'000;
    const Cell inner = scene_.window.inner(cell);
    const Look& look = *top_look(marks_[inner], [](const Look& other) { return !other.number_colour.empty(); });
    const std::uint64_t number = scene_.picture.numbers[inner];
    const std::string digits = std::to_string(number);
    const std::string label =
        number < kLongNumber ? digits : fmt::format("{}.{}e{}", digits[0], digits[1], digits.size() - 1);
    const double room = (marks_[inner] & mark::coin) != 0 ? 54 : 84;
    const double font = std::min(look.lowers_number ? 24.0 : 36.0, room / kCharacterWidth / real(label.size()));
    text_ += fmt::format("<text x=\"{}\" y=\"{:.0f}\" font-size=\"{:.0f}\" {}>{}{}</text>\n", centre(cell).x,
                         centre(cell).y + (look.lowers_number ? 33 : 0) + 0.35 * font, font, paint(look.number_colour),
                         label == digits ? "" : "<title>" + digits + "</title>", label);
  }

  const Scene& scene_;
  const Grid<Marks>& marks_;
  std::string text_;
};

/// The heading, the board with its rulers, the key and the notes, from the top down.
class Figure {
 public:
  explicit Figure(const Scene& scene)
      : scene_(scene),
        marks_(shown_marks(scene)),
        cell_(std::clamp(std::floor(640 / real(std::max(marks_.rows(), marks_.columns()))), 32.0, 72.0)),
        left_(kMargin + label_width(scene.window.corner.row + marks_.rows())),
        width_(std::max(kLeastWidth, left_ + cell_ * real(marks_.columns()) + kMargin)) {}

  std::string draw() {
    add_paragraph(scene_.title, 20, "ink", true);
    add_paragraph(scene_.facts + ". " + shown_caption(scene_) + ".", 13, "muted");
    bottom_ += 6;
    const Outcome::Tone tone = scene_.outcome.tone;
    add_paragraph(scene_.outcome.text, 14, tone == Outcome::Tone::rejected || scene_.unproved ? "red" : "ink");
    add_board();
    add_key();
    if (!scene_.numbers_name.empty())
      add_paragraph("Each number is a cell's " + scene_.numbers_name + ".", 12, "muted");
    for (const std::string& note : shown_notes(scene_)) add_paragraph(note, 12, "muted");
    return fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{0}" height="{1}" viewBox="0 0 {0} {1}" role="img")"
        R"( font-family="system-ui, 'Segoe UI', Helvetica, Arial, sans-serif" stroke-linejoin="round" stroke-linecap="round">)"
        "\n<title>{2}</title>\n<desc>{3}</desc>\n{4}<rect width=\"{0}\" height=\"{1}\" rx=\"10\" {5}/>\n{6}</svg>\n",
        width_, std::ceil(bottom_ + kMargin), escape_markup(scene_.title), escape_markup(scene_.outcome.text),
        definitions(), paint("paper"), body_);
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

  void add_board() {
    const double top = std::round(bottom_ + 30);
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
    body_ += fmt::format(
        "<g transform=\"translate({} {}) scale({})\" text-anchor=\"middle\">\n"
        "<clipPath id=\"cells\"><rect width=\"{}\" height=\"{}\"/></clipPath>\n{}</g>\n",
        left_, top, cell_ / kCell, real(marks_.columns()) * kCell, real(marks_.rows()) * kCell,
        BoardDrawing(scene_, marks_).draw());
    bottom_ = top + real(marks_.rows()) * cell_ + 16;
  }

  void add_key() {
    constexpr double kIcon = 22;
    constexpr double kFont = 13;
    double left = kMargin;
    for (const LegendEntry& entry :
         shown_key(scene_, marks_, diamond_centres(scene_).empty() ? mark::none : mark::reached)) {
      const double width = kIcon + 6 + real(text_width(entry.meaning)) * kFont * kCharacterWidth * 0.92;
      if (left + width > width_ - kMargin) {
        left = kMargin;
        bottom_ += kIcon + 6;
      }
      const Look& look = key_look(entry.marks);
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

  const Scene& scene_;
  Grid<Marks> marks_;
  double cell_;
  double left_;
  double width_;
  double bottom_ = kMargin - 4;
  std::string body_;
};

}  // namespace

std::string render_svg(const Scene& scene) { return Figure(scene).draw(); }

}  // namespace gridsmith::view
