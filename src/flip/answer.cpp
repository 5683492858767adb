#include "flip/answer.hpp"

#include <fmt/format.h>

#include <string>
#include <utility>
#include <vector>

#include "core/overtime.hpp"
#include "io/errors.hpp"

namespace gridsmith::flip {
namespace {

using Kind = Question::Kind;

/// For every question but one solution.
void write_listing(const Setup& setup, const Engine& engine, ValueGrid lights, const AnswerRequest& request,
                   const Options& options, io::Output& output) {
  const Kind kind = request.question.kind;
  const Notation notation = request.style.notation;
  if (kind == Kind::nullity) {
    write_nullity(engine.nullity(Context(options)), notation, output);
  } else if (kind == Kind::count) {
    write_count(count_solutions(engine, std::move(lights), request.question, options), notation, output);
  } else if (kind == Kind::all) {
    write_press_sets(list_solutions(engine, lights, request.question, options), "all", setup, notation, output);
  } else {
    write_press_sets(engine.quiet_patterns(Context(options)), "quiet_patterns", setup, notation, output);
  }
}

Proof write_one(const Setup& setup, const Engine& engine, ValueGrid lights, const AnswerRequest& request,
                const Context& context, io::Output& output) {
  if (request.question.kind != Kind::presses) {
    write_listing(setup, engine, std::move(lights), request, context.rest(), output);
    return Proof::complete;
  }
  const Result result = find_result(engine, std::move(lights), request.question, context);
  write_result(result, Naming::of(setup), request.style, output);
  return result.fewest ? result.fewest->announce(request.note, "press") : Proof::complete;
}

void require_style(const Setup& setup, const AnswerRequest& request) {
  if (request.question.kind == Kind::presses && request.style.notation == Notation::text)
    require_format(setup, request.style.format);
}

/// Whether the batch holds all that was asked about this board.
bool is_settled(const Batch& batch, std::size_t index, Question question) {
  return batch.solvable[index] != 0 ? batch.proved[index] != 0 : !question.explain;
}

/// A sink that puts the board's number, as it then stands, before each note. Both arguments must outlive it.
io::NoteSink numbering(const io::NoteSink& note, const std::size_t& board) {
  return [&](const io::Message& remark) { note(fmt::format("board {}: ", board) + remark); };
}

}  // namespace

Proof write_answer(Game game, const AnswerRequest& request, const Options& options, io::Output& output) {
  require_style(game.setup, request);
  return write_one(game.setup, game.setup.engine(), std::move(game.lights), request, Context(options), output);
}

Proof write_answers(std::span<const Series> games, const AnswerRequest& request, const Options& options,
                    io::Output& output) {
  constexpr std::string_view kStage = "solving boards";
  const Context context(options);
  Overtime overtime(context);
  std::size_t board = 0;
  const AnswerRequest numbered{request.question, request.style, numbering(request.note, board)};
  // A late board may still be past a limit or the budget, so the answers wait in memory.
  std::vector<std::string> blocks;
  io::Output held([&](std::string_view block) { blocks.emplace_back(block); });
  Proof proof = Proof::complete;
  for (const Series& series : games) {
    require_style(series.setup, request);
    overtime.require_time(kStage);
    const Engine engine = series.setup.engine();
    const std::optional<Batch> batch = find_batch(engine, series, request.question, context);
    const BatchWriter writer(series.setup, request.question, request.style);
    for (std::size_t index = 0, count = series.size(); index < count; ++index) {
      ++board;
      if (batch && is_settled(*batch, index, request.question)) {
        writer.write(*batch, index, held);
        continue;
      }
      overtime.require_time(kStage);
      if (write_one(series.setup, engine, series.board(index), numbered, context, held) != Proof::complete)
        proof = Proof::incomplete;
    }
  }
  held.flush();
  for (const std::string& block : blocks) output.write(block);
  return proof;
}

Proof write_answers(std::span<const Machine> machines, const AnswerRequest& request, const Options& options,
                    io::Output& output) {
  const Context context(options);
  std::vector<BasicResult<PressCounts>> results;
  for (const Machine& machine : machines)
    results.push_back(solve_machine(machine, request.question.fewest, Context(context.rest())));
  std::size_t board = 0;
  const io::NoteSink note = machines.size() > 1 ? numbering(request.note, board) : request.note;
  Proof proof = Proof::complete;
  for (const BasicResult<PressCounts>& result : results) {
    const Machine& machine = machines[board++];
    write_result(result, {.by_cell = machine.grid.has_value()}, request.style, output);
    if (result.fewest && result.fewest->announce(note, "press") != Proof::complete) proof = Proof::incomplete;
  }
  return proof;
}

void require_format(const Setup& setup, PressFormat format) {
  if (format == PressFormat::bitmap && (setup.system.states() != 2 || !setup.grid))
    throw io::UsageError("a bitmap holds presses only for two states on a grid; use " +
                         io::option("output-format", "grid"));
}

}  // namespace gridsmith::flip
