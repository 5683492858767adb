#include "flip/answer.hpp"

#include <optional>
#include <utility>

#include "flip/format.hpp"
#include "io/json_object.hpp"
#include "io/pbm.hpp"
#include "puzzle/fewest_report.hpp"

namespace gridsmith::flip {
namespace {

struct Result {
  std::optional<BitGrid> presses = {};
  std::optional<BitGrid> proof = {};
  std::optional<FewestReport> fewest = {};
};

Result find_result(const Problem& problem, const Request& request) {
  const bool explain = request.settings.has("--explain");
  if (request.settings.has("--fewest")) {
    if (std::optional<Fewest> fewest = solve_fewest(problem, request.options)) {
      const FewestReport report{fewest->presses.count(), fewest->lower_bound};
      return {.presses = std::move(fewest->presses), .fewest = report};
    }
    if (!explain) return {};
  }
  if (!explain) return {.presses = solve(problem, request.options)};
  Decision decision = decide(problem, request.options);
  return decision.solvable ? Result{.presses = std::move(decision.cells)} : Result{.proof = std::move(decision.cells)};
}

void write_json(const Result& result, io::Output& output) {
  io::JsonObject json(output, "flip");
  json.add_flag("possible", result.presses.has_value());
  if (result.fewest) result.fewest->add_to(json);
  if (result.presses) {
    json.add_number("count", result.presses->count());
    json.add_cells("presses", *result.presses, 0);
  }
  if (result.proof) json.add_cells("proof", *result.proof, 0);
  json.finish();
}

void write_text(const Result& result, io::Output& output) {
  output.write(result.presses ? "Possible\n" : "Impossible\n");
  if (const std::optional<BitGrid>& cells = result.presses ? result.presses : result.proof)
    io::write_cell_list(output, *cells, 0);
}

void write_nullity(const Request& request, io::Output& output) {
  const std::size_t dimension = find_nullity(request);
  if (!request.settings.has("--json")) return output.write_line({dimension});
  io::JsonObject json(output, "flip");
  json.add_number("nullity", dimension);
  json.finish();
}

}  // namespace

Proof write_answer(const Request& request, io::Output& output) {
  const Settings& settings = request.settings;
  if (settings.text("--output-format") == "pbm") settings.forbid_together("--json", "--output-format");
  if (settings.has("--nullity")) {
    write_nullity(request, output);
    return Proof::complete;
  }
  const Result result = find_result(read_problem(request), request);
  if (settings.has("--json")) {
    write_json(result, output);
  } else if (result.presses && presses_are_bitmap(settings, settings.text("--output").value_or(""))) {
    io::write_pbm(output, *result.presses);
  } else {
    write_text(result, output);
  }
  return result.fewest ? result.fewest->announce(request, "press") : Proof::complete;
}

}  // namespace gridsmith::flip
