#include "flip/output/writer.hpp"

#include <fmt/format.h>

#include <cstring>
#include <numeric>
#include <type_traits>
#include <utility>

#include "io/json_object.hpp"
#include "io/pbm.hpp"
#include "puzzle/board_writer.hpp"

namespace gridsmith::flip {
namespace {

using Tuple = std::initializer_list<std::uint64_t>;

/// Calls `add` with the Tuple that names a button, once for each press.
template <typename Counts, typename Add>
void list_presses(const Counts& presses, Naming naming, Add add) {
  presses.for_each_nonzero([&](Cell cell, std::uint64_t count) {
    for (; count != 0; --count) naming.by_cell ? add({cell.row, cell.column}) : add({naming.first + cell.column});
  });
}

template <typename Add>
void list_proof(const ValueGrid& weights, Naming naming, Add add) {
  if (!naming.weighted) return list_presses(weights, naming, add);
  weights.for_each_nonzero([&](Cell cell, unsigned weight) {
    naming.by_cell ? add({cell.row, cell.column, weight}) : add({naming.first + cell.column, weight});
  });
}

template <typename Counts>
void write_grid_text(const Counts& counts, io::Output& output) {
  // A game may have no buttons, and their row is still a line.
  if (counts.size().columns == 0) return output.write("\n");
  const auto count_at = [&](Cell cell) { return counts[cell]; };
  write_rows(counts.size(), ' ', count_at, {}, output);
}

/// A list of rows, or a flat list for buttons that have no grid.
template <typename Counts>
void write_grid_json(const Counts& counts, Naming naming, io::Output& output) {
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

template <typename Counts>
void write_result_json(const BasicResult<Counts>& result, Naming naming, PressFormat format, io::Output& output) {
  io::JsonObject json(output, "flip");
  const auto add = [&](Tuple numbers) { json.add_tuple(numbers); };
  json.add_flag("possible", result.presses.has_value());
  if (result.fewest) result.fewest->add_to(json);
  if (result.presses) {
    json.add_number("count", result.presses->total());
    json.add_list("presses");
    list_presses(*result.presses, naming, add);
  }
  if (result.presses && format == PressFormat::grid) {
    json.start_member("grid");
    write_grid_json(*result.presses, naming, output);
  }
  if (result.proof) {
    json.add_list("proof");
    list_proof(*result.proof, naming, add);
  }
  json.finish();
}

}  // namespace

template <typename Counts>
void write_result(const BasicResult<Counts>& result, Naming naming, AnswerStyle style, io::Output& output) {
  if (style.notation == Notation::json) return write_result_json(result, naming, style.format, output);
  const auto add_line = [&](Tuple numbers) { output.write_line(numbers); };
  if (!result.presses) {
    output.write("Impossible\n");
    if (!result.proof) return;
    output.write_line({result.proof->count_nonzero()});
    return list_proof(*result.proof, naming, add_line);
  }
  const Counts& presses = *result.presses;
  constexpr bool kMayBeBits = std::is_same_v<Counts, ValueGrid>;
  if constexpr (kMayBeBits)
    if (style.format == PressFormat::bitmap) return io::write_pbm(output, presses.bits());
  output.write("Possible\n");
  if (style.format == PressFormat::grid) return write_grid_text(presses, output);
  if constexpr (kMayBeBits)
    if (presses.is_packed() && naming.by_cell) return io::write_cell_list(output, presses.bits(), 0);
  output.write_line({presses.total()});
  list_presses(presses, naming, add_line);
}

template void write_result(const Result&, Naming, AnswerStyle, io::Output&);
template void write_result(const BasicResult<PressCounts>&, Naming, AnswerStyle, io::Output&);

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
  if (batch.solvable[board] == 0) return write_result(Result{}, {}, style_, output);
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
