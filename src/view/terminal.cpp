#include <algorithm>
#include <string>

#include "io/text.hpp"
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
  return text.append(width - std::min(width, io::display_width(text)), ' ');
}

/// The count of presses and a proof's weight follow their glyphs. Other numbers follow the state's.
bool goes_beside_remark(const Layer& layer) { return (layer.mark & (mark::presses | mark::weight)) != 0; }

/// Text has no room for one.
bool is_footnote(const Scene& scene, const Layer& layer) { return scene.trails && layer.mark == mark::footnote; }

/// The most columns that any number takes, among those that go beside the remark or among the others.
std::size_t most_digits(const Scene& scene, bool beside_remark) {
  std::size_t digits = 0;
  for (std::size_t index = 0; index < scene.layers.size(); ++index) {
    const Layer& layer = scene.layers[index];
    if (goes_beside_remark(layer) != beside_remark || is_footnote(scene, layer)) continue;
    digits = std::max(digits, io::display_width(layer.spell(std::ranges::max(scene.picture.numbers[index].values()))));
    for (const std::string& symbol : layer.symbols) digits = std::max(digits, io::display_width(io::printable(symbol)));
  }
  return digits;
}

/// Where each cell of the window starts in its line, after the margin, and where the longest line ends.
struct Columns {
  Grid<std::size_t> starts;
  std::size_t end = 0;
};

/// With a chart, a cell goes as near to its place as the one before it allows.
Columns arrange_columns(const Scene& scene, const Chart* chart, std::size_t cell_width) {
  Columns columns{Grid<std::size_t>(scene.window.size)};
  std::size_t next = 0;
  Window{{}, scene.window.size}.for_each([&](Cell cell) {
    if (cell.column == 0) next = 0;
    if (chart != nullptr && !chart->places[cell]) return;
    if (chart != nullptr) {
      const auto left = static_cast<std::size_t>(chart->places[cell].value().x - kCellWidth / 2);
      next = std::max(next, left * cell_width / kCellWidth);
    }
    columns.starts[cell] = next;
    next += cell_width;
    columns.end = std::max(columns.end, next);
  });
  return columns;
}

/// The scene's chart, unless it is one row bent into a ring, which text leaves straight.
const Chart* chart_for_text(const Scene& scene) {
  return scene.chart && scene.board.rows > 1 ? &*scene.chart : nullptr;
}

/// In a bank, a row goes by its first cell.
std::string row_label(const Scene& scene, std::size_t row) {
  if (scene.banks.empty()) return std::to_string(row + scene.origin);
  if (scene.chart) return "";
  return std::to_string(seat_of(scene, {row, 0}).value_or(0));
}

std::size_t margin_width(const Scene& scene) {
  std::size_t width = 0;
  for (std::size_t row = 0; row < scene.window.size.rows; ++row)
    width = std::max(width, row_label(scene, scene.window.corner.row + row).size());
  return width + 1;
}

class TextDrawing {
 public:
  TextDrawing(const Scene& scene, const Terminal& terminal)
      : scene_(scene),
        terminal_(terminal),
        looks_(scene),
        marks_(shown_marks(scene)),
        margin_(margin_width(scene)),
        digits_(most_digits(scene, false)),
        remark_digits_(most_digits(scene, true)),
        tight_(margin_ + arrange_columns(scene, chart_for_text(scene), roomy_cell_width()).end > terminal.width),
        columns_(arrange_columns(scene, chart_for_text(scene), cell_width())) {
    if (margin_ + columns_.end > terminal.width) columns_ = arrange_columns(scene, nullptr, cell_width());
  }

  std::string draw() {
    add_paragraph(scene_.title, "1");
    add_paragraph(scene_.facts);
    add_paragraph(shown_headline(scene_), "1");
    add_line("");
    add_paragraph(shown_caption(scene_));
    add_board(marks_.rows(), [&](Cell cell) { return draw_cell(marks_[cell], cell, mark::none); });
    add_line("");
    if (std::ranges::count(scene_.legend, mark::goal, &LegendEntry::marks) != 0) add_target();
    if (scene_.chart && !scene_.banks.empty() && !tight_) add_seats();
    if (scene_.lights && scene_.lights->pattern && !scene_.lights->pattern->named)
      add_pattern(scene_.lights->pattern->steps);
    add_key();
    for (const Layer& layer : scene_.layers) add_paragraph(explain(layer));
    if (!scene_.chart || (scene_.board.rows > 1 && !scene_.chart->wires.empty()))
      for (const std::string& line : describe_wiring(scene_)) add_paragraph(line);
    for (const std::string& note : shown_notes(scene_)) add_paragraph(note);
    return text_;
  }

 private:
  [[nodiscard]] std::size_t roomy_cell_width() const { return kTightCellWidth + digits_ + remark_digits_ + 1; }
  [[nodiscard]] std::size_t cell_width() const { return tight_ ? kTightCellWidth : roomy_cell_width(); }

  [[nodiscard]] std::string explain(const Layer& layer) const {
    if (is_footnote(scene_, layer) || (goes_beside_remark(layer) && !is_visible(layer.mark))) return "";
    if (tight_ && (goes_beside_remark(layer) || !scene_.numbers_tell_state))
      return ("Each cell's " + layer.name + " is left out to fit" +
              io::advice("; a narrower " + io::option("window") + " shows it") + ".")
          .text(scene_.spell);
    if (goes_beside_remark(layer))
      return "A number after " + std::string(looks_.in_key(layer.mark).glyph) + " is the cell's " + layer.name + ".";
    return layer.mark == mark::none ? describe_layer(layer) : "";
  }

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
    if (scene_.chart) return;
    const std::size_t first = scene_.window.corner.column + scene_.origin;
    const std::size_t step = ruler_step(std::to_string(first + marks_.columns() - 1).size() + 1, cell_width());
    std::string line;
    for (std::size_t column = 0; column < marks_.columns(); ++column) {
      const std::string longer = padded(line, margin_ + column * cell_width()) + std::to_string(first + column);
      if ((first + column) % step == 0 && longer.size() <= terminal_.width) line = longer;
    }
    add_line(styled(line, "2"));
  }

  template <typename DrawCell>
  void add_board(std::size_t rows, DrawCell draw_cell) {
    if (bank_headed_at(scene_, scene_.window.corner.row) == nullptr) add_ruler();
    for (std::size_t row = 0; row < rows; ++row) {
      if (const Bank* bank = bank_headed_at(scene_, scene_.window.corner.row + row)) {
        add_paragraph(bank->heading);
        add_ruler();
        continue;
      }
      const std::string label = row_label(scene_, scene_.window.corner.row + row);
      std::string line = styled(std::string(margin_ - 1 - label.size(), ' ') + label, "2") + ' ';
      std::size_t used = 0;
      for (Cell cell{row, 0}; cell.column < marks_.columns() && (marks_[cell] & mark::blank) == 0; ++cell.column) {
        line += std::string(columns_.starts[cell] - used, ' ') + draw_cell(cell);
        used = columns_.starts[cell] + cell_width();
      }
      add_line(line);
    }
  }

  /// The lights as they must end, without the buttons below them.
  void add_target() {
    const std::size_t end = scene_.banks.size() < 2 ? scene_.board.rows : scene_.banks.back().first_row - 1;
    add_paragraph("The target");
    add_board(std::min(marks_.rows(), end - std::min(end, scene_.window.corner.row)), [&](Cell cell) {
      const Lights& lights = scene_.lights.value();
      const Marks unlit = marks_[cell] & mark::kUnlit;
      return draw_cell(unlit != 0 ? unlit : lights.state_marks[lights.target.value()[cell]], cell, mark::goal);
    });
    add_line("");
  }

  void add_seats() {
    add_paragraph("The number of each " + scene_.banks.front().name);
    add_board(marks_.rows(), [&](Cell cell) {
      return padded(std::to_string(seat_of(scene_, scene_.window.outer(cell)).value()), cell_width());
    });
    add_line("");
  }

  void add_pattern(const StateGrid& steps) {
    add_paragraph("The pattern: " + std::string(kPatternMeaning));
    for (std::size_t row = 0; row < steps.rows(); ++row) {
      std::string line;
      for (std::size_t column = 0; column < steps.columns(); ++column) {
        const unsigned step = steps[{row, column}];
        line += (step == 0 ? "·" : step == 1 ? "+" : std::to_string(step)) + " ";
      }
      add_paragraph(line);
    }
    add_line("");
  }

  /// Empty if the scene has no layer for this mark.
  [[nodiscard]] std::string number_at(Cell cell, Marks layer_mark) const {
    const auto layer = std::ranges::find(scene_.layers, layer_mark, &Layer::mark);
    if (layer == scene_.layers.end()) return "";
    return io::printable(
        layer->spell(scene_.picture.numbers[static_cast<std::size_t>(layer - scene_.layers.begin())][cell]));
  }

  [[nodiscard]] std::string draw_cell(Marks marks, Cell cell, Marks layer_mark) const {
    const Look& state = *looks_.in_slot(Slot::state, marks);
    const Look* remark = looks_.in_slot(Slot::remark, marks);
    const bool has_number = (marks & mark::kUnlit) == 0 && state.number_box.width != 0;
    const std::string number = has_number ? number_at(cell, layer_mark) : "";
    std::string body(state.glyph);
    if (!tight_) body += number;
    if (digits_are_glyphs() && io::display_width(number) == 1) body = number;
    std::string tail = " ";
    if (remark != nullptr) tail = std::string(remark->glyph) + (tight_ ? "" : number_at(cell, remark->mark));
    const char* const underline = (marks & mark::reached) != 0 ? ";4" : "";
    return styled(body, std::string(state.terminal_style) + underline) +
           styled(tail, remark != nullptr ? remark->terminal_style : "0") +
           std::string(cell_width() - io::display_width(body) - io::display_width(tail), ' ');
  }

  void add_key() {
    std::string line;
    std::size_t used = 0;
    for (const LegendEntry& entry : shown_key(scene_, marks_)) {
      if (!is_visible(entry.marks)) continue;
      const Look& look = looks_.in_key(entry.marks);
      const std::string meaning = wrap(entry.meaning, terminal_.width - 2).front();
      const std::size_t width = 2 + io::display_width(meaning);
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
    if (!digits_are_glyphs() || (look.mark & mark::kUnlit) != 0) return std::string(look.glyph);
    const auto numbers = scene_.picture.numbers.front().values();
    for (std::size_t cell = 0; cell < numbers.size(); ++cell)
      if (numbers[cell] < 10 && looks_.in_slot(Slot::state, marks_.values()[cell]) == &look)
        return io::printable(scene_.layers.front().spell(numbers[cell]));
    return std::string(look.glyph);
  }

  /// A cell has room for one remark, so another may hide a mark everywhere.
  [[nodiscard]] bool is_visible(Marks wanted) const {
    const Slot slot = looks_.in_key(wanted).slot;
    if (slot == Slot::second_board) return false;
    return slot == Slot::state || std::ranges::any_of(marks_.values(), [&](Marks marks) {
             const Look* top = looks_.in_slot(slot, marks);
             return top != nullptr && (top->mark & wanted) != 0;
           });
  }

  const Scene& scene_;
  Terminal terminal_;
  Looks looks_;
  Grid<Marks> marks_;
  std::size_t margin_;
  std::size_t digits_;
  std::size_t remark_digits_;
  bool tight_;
  Columns columns_;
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
