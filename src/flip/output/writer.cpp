#include "flip/output/writer.hpp"

#include <fmt/format.h>

#include <cstring>
#include <numeric>
#include <utility>

#include "io/json_object.hpp"
#include "io/pbm.hpp"
#include "puzzle/board_writer.hpp"

namespace gridsmith::flip {
namespace {

/// Writes lists of small tuples, as lines or as a JSON array. In JSON a tuple of one is a bare number.
class ListWriter {
 public:
  ListWriter(Notation notation, Naming naming, io::Output& output)
      : is_json_(notation == Notation::json), naming_(naming), output_(output) {}

  /// A place stands once for each press.
  void write_presses(const ValueGrid& presses) {
    if (presses.is_packed() && naming_.by_cell && !is_json_) return io::write_cell_list(output_, presses.bits(), 0);
    start(presses.total());
    presses.for_each_nonzero([&](Cell cell, unsigned count) {
      for (unsigned press = 0; press < count; ++press) add_place(cell);
    });
    finish();
  }

  void write_proof(const ValueGrid& weights) {
    start(weights.count_nonzero());
    weights.for_each_nonzero([&](Cell cell, unsigned weight) {
      if (!naming_.weighted) {
        add_place(cell);
      } else if (naming_.by_cell) {
        add({cell.row, cell.column, weight});
      } else {
        add({naming_.first + cell.column, weight});
      }
    });
    finish();
  }

 private:
  void start(std::uint64_t length) {
    if (!is_json_) return output_.write_line({length});
    output_.write("[");
    comma_ = "";
  }

  void add_place(Cell cell) {
    if (naming_.by_cell) return add({cell.row, cell.column});
    add({naming_.first + cell.column});
  }

  void add(std::initializer_list<std::uint64_t> numbers) {
    if (!is_json_) return output_.write_line(numbers);
    output_.write(std::exchange(comma_, ","));
    if (numbers.size() > 1) output_.write("[");
    output_.write_numbers(numbers, ',');
    if (numbers.size() > 1) output_.write("]");
  }

  void finish() {
    if (is_json_) output_.write("]");
  }

  bool is_json_;
  Naming naming_;
  io::Output& output_;
  std::string_view comma_;
};

void write_grid_text(const ValueGrid& counts, io::Output& output) {
  // A game may have no buttons, and their row is still a line.
  if (counts.size().columns == 0) return output.write("\n");
  const auto count_at = [&](Cell cell) { return counts[cell]; };
  write_rows(counts.size(), ' ', count_at, {}, output);
}

/// A list of rows, or a flat list for buttons that have no grid.
void write_grid_json(const ValueGrid& counts, Naming naming, io::Output& output) {
  if (naming.by_cell) output.write("[");
  for (std::size_t row = 0; row < counts.size().rows; ++row) {
    output.write(row == 0 ? "[" : ",[");
    for (std::size_t column = 0; column < counts.size().columns; ++column) {
      if (column != 0) output.write(",");
      output.write_numbers({counts[{row, column}]}, ',');
    }
    output.write("]");
  }
  if (naming.by_cell) output.write("]");
}

void write_result_json(const Result& result, Naming naming, PressFormat format, io::Output& output) {
  io::JsonObject json(output, "flip");
  ListWriter list(Notation::json, naming, output);
  json.add_flag("possible", result.presses.has_value());
  if (result.fewest) result.fewest->add_to(json);
  if (result.presses) {
    json.add_number("count", result.presses->total());
    json.start_member("presses");
    list.write_presses(*result.presses);
  }
  if (result.presses && format == PressFormat::grid) {
    json.start_member("grid");
    write_grid_json(*result.presses, naming, output);
  }
  if (result.proof) {
    json.start_member("proof");
    list.write_proof(*result.proof);
  }
  json.finish();
}

}  // namespace

void write_result(const Result& result, Naming naming, AnswerStyle style, io::Output& output) {
  if (style.notation == Notation::json) return write_result_json(result, naming, style.format, output);
  if (result.presses && style.format == PressFormat::bitmap) return io::write_pbm(output, result.presses->bits());
  output.write(result.presses ? "Possible\n" : "Impossible\n");
  if (result.presses && style.format == PressFormat::grid) return write_grid_text(*result.presses, output);
  ListWriter list(Notation::text, naming, output);
  if (result.presses) list.write_presses(*result.presses);
  if (result.proof) list.write_proof(*result.proof);
}

BatchWriter::BatchWriter(const Setup& setup, Question question, AnswerStyle style)
    : setup_(setup), fewest_(question.fewest), style_(style), buttons_(setup.system.buttons()) {
  const bool is_short = buttons_ <= io::Output::kCapacity / sizeof(Line) / setup.system.states();
  if (!is_short || style.notation != Notation::text || style.format != PressFormat::list) return;
  const std::size_t columns = setup.button_layout().columns;
  for (std::size_t button = 0; button < buttons_; ++button) {
    Line& line = lines_.emplace_back();
    char* const start = line.text.data();
    const char* const end = setup.grid ? fmt::format_to(start, "{} {}\n", button / columns, button % columns)
                                       : fmt::format_to(start, "{}\n", Naming::of(setup).first + button);
    line.length = static_cast<std::uint8_t>(end - start);
  }
}

void BatchWriter::write(const Batch& batch, std::size_t board, io::Output& output) const {
  if (batch.solvable[board] == 0) return write_result({}, {}, style_, output);
  const auto presses = std::span(batch.presses).subspan(board * buttons_, buttons_);
  if (!lines_.empty()) return write_list(presses, output);
  Result result{.presses = setup_.on_buttons(presses)};
  const std::uint64_t total = result.presses->total();
  if (fewest_) result.fewest = FewestReport{total, total};
  write_result(result, Naming::of(setup_), style_, output);
}

void BatchWriter::write_list(std::span<const std::uint8_t> presses, io::Output& output) const {
  const std::size_t total = std::accumulate(presses.begin(), presses.end(), std::size_t{0});
  output.write("Possible\n");
  output.write_line({total});
  char* end = output.reserve((total + 1) * sizeof(Line));
  const Line* line = lines_.data();
  for (const std::uint8_t count : presses) {
    // A line is copied whether or not it is kept, since a branch on that would be a coin toss.
    unsigned copies = 0;
    do {
      std::memcpy(end, line, sizeof(Line));
      end += std::size_t{line->length} * static_cast<std::size_t>(count != 0);
    } while (++copies < count);
    ++line;
  }
  output.advance_to(end);
}

void write_nullity(std::size_t nullity, Notation notation, io::Output& output) {
  if (notation == Notation::text) return output.write_line({nullity});
  io::JsonObject json(output, "flip");
  json.add_number("nullity", nullity);
  json.finish();
}

void write_total(const std::optional<FewestReport>& total, Notation notation, io::Output& output) {
  if (notation == Notation::text) return total ? output.write_line({total->found}) : output.write("Impossible\n");
  io::JsonObject json(output, "flip");
  json.add_flag("possible", total.has_value());
  if (total) {
    total->add_to(json);
    json.add_number("count", total->found);
  }
  json.finish();
}

void write_count(const Count& solutions, Notation notation, io::Output& output) {
  if (notation == Notation::text) return output.write(solutions.decimal() + "\n");
  io::JsonObject json(output, "flip");
  // Most readers of JSON would round a long number.
  json.add_text("solutions", solutions.decimal());
  json.finish();
}

void write_press_sets(std::span<const Values> sets, std::string_view name, const Setup& setup, Notation notation,
                      io::Output& output) {
  if (notation == Notation::text) {
    output.write_line({sets.size()});
    for (const Values& presses : sets) {
      output.write("\n");
      write_grid_text(setup.on_buttons(presses), output);
    }
    return;
  }
  io::JsonObject json(output, "flip");
  json.add_number("count", sets.size());
  json.start_member(name);
  output.write("[");
  std::string_view comma;
  for (const Values& presses : sets) {
    output.write(std::exchange(comma, ","));
    write_grid_json(setup.on_buttons(presses), Naming::of(setup), output);
  }
  output.write("]");
  json.finish();
}

}  // namespace gridsmith::flip
