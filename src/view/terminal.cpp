#include <algorithm>
#include <string>

#include "view/looks.hpp"
#include "view/render.hpp"
#include "view/still.hpp"

namespace gridsmith::view {
namespace {

/// A state and a remark, with no number and no gap.
constexpr std::size_t kTightCellWidth = 2;
/// The longest row number and a space.
constexpr std::size_t kWidestMargin = 9;

std::string padded(std::string text, std::size_t width) {
  return text.append(width - std::min(width, text_width(text)), ' ');
}

const Look* look_in(Slot slot, Marks marks) {
  return top_look(marks, [&](const Look& look) { return look.slot == slot; });
}

class TextDrawing {
 public:
  TextDrawing(const Scene& scene, const Terminal& terminal)
      : scene_(scene),
        terminal_(terminal),
        marks_(shown_marks(scene)),
        margin_(std::to_string(scene.window.corner.row + marks_.rows() - 1 + scene.origin).size() + 1),
        digits_(scene.numbers_name.empty() ? 0
                                           : std::to_string(std::ranges::max(scene.picture.numbers.values())).size()),
        tight_(margin_ + marks_.columns() * (kTightCellWidth + digits_ + 1) > terminal.width) {}

  std::string draw() {
    add_paragraph(scene_.title, "1");
    add_paragraph(scene_.facts);
    add_paragraph(scene_.outcome.text, "1");
    add_line("");
    add_paragraph(shown_caption(scene_));
    add_ruler();
    for (std::size_t row = 0; row < marks_.rows(); ++row) add_row(row);
    add_line("");
    add_key();
    if (digits_ != 0)
      add_paragraph(!tight_ || scene_.numbers_tell_state
                        ? "Each number is a cell's " + scene_.numbers_name + "."
                        : "Each cell's " + scene_.numbers_name + " is left out to fit; a narrower --window shows it.");
    for (const std::string& note : shown_notes(scene_)) add_paragraph(note);
    return text_;
  }

 private:
  [[nodiscard]] std::size_t cell_width() const { return kTightCellWidth + (tight_ ? 0 : digits_ + 1); }

  [[nodiscard]] bool digits_are_glyphs() const { return tight_ && scene_.numbers_tell_state; }

  [[nodiscard]] std::string styled(std::string_view text, std::string_view style) const {
    if (!terminal_.colour || style == "0") return std::string(text);
    return "\x1b[" + std::string(style) + "m" + std::string(text) + "\x1b[0m";
  }

  void add_line(std::string_view line) { text_.append(line.substr(0, line.find_last_not_of(' ') + 1)) += '\n'; }

  void add_paragraph(std::string_view text, std::string_view style = "0") {
    for (const std::string& line : wrap(text, terminal_.width)) add_line(styled(line, style));
  }

  void add_ruler() {
    const std::size_t first = scene_.window.corner.column + scene_.origin;
    const std::size_t step = ruler_step(std::to_string(first + marks_.columns() - 1).size() + 1, cell_width());
    std::string line;
    for (std::size_t column = 0; column < marks_.columns(); ++column) {
      const std::string longer = padded(line, margin_ + column * cell_width()) + std::to_string(first + column);
      if ((first + column) % step == 0 && longer.size() <= terminal_.width) line = longer;
    }
    add_line(styled(line, "2"));
  }

  void add_row(std::size_t row) {
    const std::string label = std::to_string(scene_.window.corner.row + row + scene_.origin);
    std::string line = styled(std::string(margin_ - 1 - label.size(), ' ') + label, "2") + ' ';
    for (std::size_t column = 0; column < marks_.columns(); ++column) line += draw_cell({row, column});
    add_line(line);
  }

  [[nodiscard]] std::string draw_cell(Cell cell) const {
    const Look& state = *look_in(Slot::state, marks_[cell]);
    const Look* remark = look_in(Slot::remark, marks_[cell]);
    const std::string number = digits_ == 0 ? "" : std::to_string(scene_.picture.numbers[cell]);
    std::string body(state.glyph);
    if (!tight_) body += number;
    if (digits_are_glyphs() && number.size() == 1) body = number;
    const char* const underline = (marks_[cell] & mark::reached) != 0 ? ";4" : "";
    return styled(body, std::string(state.terminal_style) + underline) +
           (remark ? styled(remark->glyph, remark->terminal_style) : " ") +
           std::string(cell_width() - 1 - text_width(body), ' ');
  }

  void add_key() {
    std::string line;
    std::size_t used = 0;
    for (const LegendEntry& entry : shown_key(scene_, marks_)) {
      if (!is_visible(entry.marks)) continue;
      const Look& look = key_look(entry.marks);
      const std::string meaning = wrap(entry.meaning, terminal_.width - 2).front();
      const std::size_t width = 2 + text_width(meaning);
      if (used != 0 && used + width > terminal_.width) {
        add_line(line);
        line.clear();
        used = 0;
      }
      line += styled(key_glyph(look), look.terminal_style) + " " + meaning + "   ";
      used += width + 3;
    }
    add_line(line);
  }

  /// Where digits stand for states, the key shows one from the board.
  [[nodiscard]] std::string key_glyph(const Look& look) const {
    const auto numbers = scene_.picture.numbers.values();
    for (std::size_t cell = 0; digits_are_glyphs() && cell < numbers.size(); ++cell)
      if (numbers[cell] < 10 && look_in(Slot::state, marks_.values()[cell]) == &look)
        return std::to_string(numbers[cell]);
    return std::string(look.glyph);
  }

  /// A cell has room for one remark, so another may hide a mark everywhere.
  [[nodiscard]] bool is_visible(Marks wanted) const {
    const Slot slot = key_look(wanted).slot;
    return slot == Slot::state || std::ranges::any_of(marks_.values(), [&](Marks marks) {
             const Look* top = look_in(slot, marks);
             return top != nullptr && (top->mark & wanted) != 0;
           });
  }

  const Scene& scene_;
  Terminal terminal_;
  Grid<Marks> marks_;
  std::size_t margin_;
  std::size_t digits_;
  bool tight_;
  std::string text_;
};

}  // namespace

SceneRequest terminal_request(const Terminal& terminal) {
  const std::size_t columns = (terminal.width - kWidestMargin) / kTightCellWidth;
  return {.usual_window = {40, columns}, .largest_window = {1000, columns}};
}

std::string render_terminal(const Scene& scene, const Terminal& terminal) {
  return TextDrawing(scene, terminal).draw();
}

}  // namespace gridsmith::view
