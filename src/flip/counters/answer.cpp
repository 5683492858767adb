#include "flip/counters/answer.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "flip/counters/search.hpp"
#include "request/option_types.hpp"

namespace gridsmith::flip {
namespace {

Size layout_of(const Machine& machine) { return machine.grid.value_or(Size{1, machine.buttons.size()}); }

/// Each press on its own, as a cell or a button's number.
void write_presses(const Machine& machine, const CounterPresses& presses, Notation notation, io::Output& output) {
  const bool is_json = notation == Notation::json;
  bool is_first = true;
  for (std::size_t button = 0; button < presses.counts.size(); ++button) {
    const std::size_t columns = layout_of(machine).columns;
    const std::string cell = fmt::format("{}{}{}", button / columns, is_json ? ',' : ' ', button % columns);
    const std::string press = !machine.grid ? std::to_string(button) : is_json ? '[' + cell + ']' : cell;
    const std::string item = is_json ? ',' + press : press + '\n';
    for (std::uint64_t count = 0; count < presses.counts[button]; ++count)
      output.write(std::exchange(is_first, false) && is_json ? press : item);
  }
}

void write_json(const Machine& machine, const std::optional<CounterPresses>& presses, const AnswerRequest& request,
                io::Output& output) {
  io::JsonObject json(output, "flip");
  json.add_flag("possible", presses.has_value());
  if (!presses) return json.finish();
  if (request.question.fewest) FewestReport{presses->total, presses->lower_bound}.add_to(json);
  json.add_number("count", presses->total);
  json.start_member("presses");
  output.write("[");
  write_presses(machine, *presses, Notation::json, output);
  output.write("]");
  if (request.style.format == PressFormat::grid) {
    const Size size = layout_of(machine);
    const io::Value rows =
        type::rows_value(size, [&](Cell cell) { return presses->counts[cell.row * size.columns + cell.column]; });
    json.start_member("grid");
    output.write((machine.grid ? rows : rows[0]).json());
  }
  json.finish();
}

void write_text(const Machine& machine, const std::optional<CounterPresses>& presses, PressFormat format,
                io::Output& output) {
  output.write(presses ? "Possible\n" : "Impossible\n");
  if (!presses) return;
  if (format == PressFormat::list) {
    output.write_line({presses->total});
    return write_presses(machine, *presses, Notation::text, output);
  }
  const Size size = layout_of(machine);
  for (std::size_t row = 0; row < size.rows; ++row)
    output.write(
        fmt::format("{}\n", fmt::join(std::span(presses->counts).subspan(row * size.columns, size.columns), " ")));
}

std::vector<std::optional<CounterPresses>> solve_each(std::span<const Machine> machines, bool fewest,
                                                      const Options& options) {
  const Context context(options);
  std::vector<std::optional<CounterPresses>> answers;
  for (const Machine& machine : machines) answers.push_back(solve_machine(machine, fewest, Context(context.rest())));
  return answers;
}

}  // namespace

Proof write_machine_answers(std::span<const Machine> machines, const AnswerRequest& request, const Options& options,
                            io::Output& output) {
  if (request.style.format == PressFormat::bitmap) throw ArgumentError("a bitmap cannot hold the presses of counters");
  const auto answers = solve_each(machines, request.question.fewest, options);
  Proof proof = Proof::complete;
  for (std::size_t index = 0; index < machines.size(); ++index) {
    const std::optional<CounterPresses>& presses = answers[index];
    request.style.notation == Notation::json ? write_json(machines[index], presses, request, output)
                                             : write_text(machines[index], presses, request.style.format, output);
    if (!presses || !request.question.fewest) continue;
    const auto note = [&](const io::Message& bounds) {
      request.note((machines.size() > 1 ? fmt::format("board {}: ", index + 1) : "") + bounds);
    };
    if (FewestReport{presses->total, presses->lower_bound}.announce(note, "press") != Proof::complete)
      proof = Proof::incomplete;
  }
  return proof;
}

std::optional<FewestReport> total_of(std::span<const Machine> machines, const Options& options) {
  FewestReport total;
  for (const std::optional<CounterPresses>& presses : solve_each(machines, true, options)) {
    if (!presses) return std::nullopt;
    total.found += presses->total;
    total.lower_bound += presses->lower_bound;
  }
  return total;
}

}  // namespace gridsmith::flip
