#include "knight/answer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>

#include "io/json_object.hpp"
#include "io/text.hpp"
#include "puzzle/board_writer.hpp"
#include "request/option_types.hpp"

namespace gridsmith::knight {
namespace {

void write_squares_json(const Answer& answer, io::Output& output) {
  io::JsonObject json(output, "knight");
  json.add_flag("proved", answer.proved());
  if (answer.proved()) {
    json.add_text("method", answer.method);
    json.add_number("count", answer.certain.count());
    json.add_cells("squares", answer.certain, 1);
  } else {
    json.add_cells("certain", answer.certain, 1);
    json.add_cells("possible", answer.possible, 1);
  }
  json.finish();
}

/// Writes `text` so many times, in large blocks, since a knight may linger for most of 10^9 seconds.
void write_repeated(const std::string& text, std::uint64_t count, io::Output& output) {
  constexpr std::uint64_t kMostInABlock = 1 << 10;
  std::string block;
  for (std::uint64_t copies = 0; copies < std::min(count, kMostInABlock); ++copies) block += text;
  for (; count >= kMostInABlock; count -= kMostInABlock) output.write(block);
  output.write(std::string_view(block).substr(0, static_cast<std::size_t>(count) * text.size()));
}

/// `line` has a place for the row and one for the column, and `separator` follows all but the last.
void write_stops(const Route& route, std::string_view line, std::string_view separator, io::Output& output) {
  const auto spell = [&](Cell square) { return fmt::format(fmt::runtime(line), square.row + 1, square.column + 1); };
  for (std::size_t index = 0; index + 1 < route.size(); ++index) {
    const std::uint64_t seconds = route[index + 1].second - route[index].second;
    const std::string on_square = spell(route[index].square).append(separator);
    if (seconds > 1) write_repeated(on_square + spell(route[index].partner).append(separator), seconds / 2, output);
    if (seconds % 2 == 1) output.write(on_square);
  }
  if (!route.empty()) output.write(spell(route.back().square));
}

}  // namespace

void write_squares(const Answer& answer, Notation notation, io::Output& output) {
  if (notation == Notation::json) {
    write_squares_json(answer, output);
  } else if (answer.proved()) {
    io::write_cell_list(output, answer.certain, 1);
  }
}

void write_arrivals(const Grid<std::uint64_t>& arrivals, Notation notation, io::Output& output) {
  const auto arrival_at = [&](Cell cell) { return arrivals[cell]; };
  if (notation == Notation::text) return write_rows(arrivals.size(), ' ', arrival_at, {}, output, '-');
  io::JsonObject json(output, "knight");
  json.start_member("earliest");
  output.write(type::rows_value(arrivals).json());
  json.finish();
}

void write_route(const Route& route, Notation notation, io::Output& output) {
  require_listable(route);
  if (notation == Notation::text)
    return route.empty() ? output.write("Impossible\n") : write_stops(route, "{} {}\n", "", output);
  io::JsonObject json(output, "knight");
  json.add_list("path");
  write_stops(route, "[{},{}]", ",", output);
  json.add_flag("reachable", !route.empty());
  json.finish();
}

std::string describe_unproved(const Answer& answer) {
  return "the budget ran out before a proof: " + io::count_of(answer.certain.count(), "square") + " certain, " +
         std::to_string(answer.possible.count()) + " possible";
}

}  // namespace gridsmith::knight
