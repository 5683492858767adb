#include "knight/answer.hpp"

#include <string>

#include "io/json_object.hpp"
#include "knight/format.hpp"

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

void write_path(const Problem& problem, Cell target, const Options& options, io::Output& output) {
  const auto write_square = [&](Cell square) { output.write_line({square.row + 1, square.column + 1}); };
  if (!trace_path(problem, target, write_square, options)) output.write("Impossible\n");
}

// Output holds the object's first bytes back until the route is known, so a failed search still prints nothing.
void write_path_json(const Problem& problem, Cell target, const Options& options, io::Output& output) {
  io::JsonObject json(output, "knight");
  json.add_list("path");
  const auto add_square = [&](Cell square) { json.add_tuple({square.row + 1, square.column + 1}); };
  const bool reachable = trace_path(problem, target, add_square, options);
  json.add_flag("reachable", reachable);
  json.finish();
}

}  // namespace

Proof write_answer(const Request& request, io::Output& output) {
  const Problem problem = read_problem(request);
  const bool json = request.settings.has("--json");
  if (const std::optional<Cell> target = request.settings.cell("--path", problem.periods.size())) {
    (json ? write_path_json : write_path)(problem, *target, request.options, output);
    return Proof::complete;
  }

  const Answer answer = solve(problem, request.options);
  if (json) {
    write_squares_json(answer, output);
  } else if (answer.proved()) {
    io::write_cell_list(output, answer.certain, 1);
  }
  if (answer.proved()) return Proof::complete;
  request.note(describe_unproved(answer) + (json ? "" : "; --json lists them"));
  return Proof::out_of_time;
}

}  // namespace gridsmith::knight
