#include "flip/answer.hpp"

#include <string>
#include <utility>

#include "io/errors.hpp"

namespace gridsmith::flip {
namespace {

using Kind = Question::Kind;

Proof announce(const Result& result, const io::NoteSink& note) {
  return result.fewest ? result.fewest->announce(note, "press") : Proof::complete;
}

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

Proof write_series(const Series& series, const AnswerRequest& request, const SharedBudget& budget, io::Output& output,
                   const std::function<void()>& before_board) {
  const Setup& setup = series.setup;
  if (request.question.kind != Kind::presses) {
    const Engine engine = setup.engine();
    for (std::size_t index = 0; index < series.size(); ++index) {
      before_board();
      write_listing(setup, engine, series.board(index), request, budget.rest(), output);
    }
    return Proof::complete;
  }
  if (request.style.notation == Notation::text) require_format(setup, request.style.format);
  Proof proof = Proof::complete;
  find_results(series, request.question, budget, [&](const Result& result) {
    before_board();
    write_result(result, Naming::of(setup), request.style, output);
    if (announce(result, request.note) != Proof::complete) proof = Proof::incomplete;
  });
  return proof;
}

}  // namespace

Proof write_answer(Game game, const AnswerRequest& request, const Options& options, io::Output& output) {
  const SharedBudget budget(options);
  const Setup& setup = game.setup;
  if (request.question.kind != Kind::presses) {
    write_listing(setup, setup.engine(), std::move(game.lights), request, options, output);
    return Proof::complete;
  }
  if (request.style.notation == Notation::text) require_format(setup, request.style.format);
  const Result result = find_result(setup.engine(), std::move(game.lights), request.question, budget);
  write_result(result, Naming::of(setup), request.style, output);
  return announce(result, request.note);
}

Proof write_answers(std::span<const Series> games, const AnswerRequest& request, const Options& options,
                    io::Output& output) {
  const SharedBudget budget(options);
  std::uint64_t board = 0;
  AnswerRequest numbered = request;
  numbered.note = [&](const io::Message& note) { request.note("board " + std::to_string(board) + ": " + note); };
  Proof proof = Proof::complete;
  // A late board may still be past a limit or the budget, so the answers wait in memory.
  output.write(io::written_by([&](io::Output& answers) {
    for (const Series& series : games)
      if (write_series(series, numbered, budget, answers, [&] { ++board; }) != Proof::complete)
        proof = Proof::incomplete;
  }));
  return proof;
}

void require_format(const Setup& setup, PressFormat format) {
  if (format == PressFormat::bitmap && (setup.system.states() != 2 || !setup.grid))
    throw io::UsageError("a bitmap holds presses only for two states on a grid; use " +
                         io::option("output-format", "grid"));
}

}  // namespace gridsmith::flip
