#include "flip/answer.hpp"

#include <string>
#include <utility>

#include "flip/solver/solver.hpp"
#include "io/errors.hpp"

namespace gridsmith::flip {
namespace {

using Kind = Question::Kind;

Proof announce(const Result& result, const io::NoteSink& note) {
  return result.fewest ? result.fewest->announce(note, "press") : Proof::complete;
}

/// For every question but one solution.
void write_listing(const Setup& setup, const Solver& solver, std::span<const std::uint8_t> lights,
                   const AnswerRequest& request, const Options& options, io::Output& output) {
  const auto [kind, fewest, explain] = request.question;
  const Notation notation = request.style.notation;
  if (kind == Kind::nullity) {
    write_nullity(solver.nullity(options), notation, output);
  } else if (kind == Kind::count) {
    write_count(fewest ? solver.count_fewest(lights, options) : solver.count(lights, options), notation, output);
  } else if (kind == Kind::all) {
    const std::vector<Values> all = fewest ? solver.all_fewest(lights, options) : solver.all(lights, options);
    write_press_sets(all, "all", setup, notation, output);
  } else {
    write_press_sets(solver.quiet_patterns(options), "quiet_patterns", setup, notation, output);
  }
}

Proof write_series(const Series& series, const AnswerRequest& request, const SharedBudget& budget, io::Output& output,
                   const std::function<void()>& before_board) {
  const Setup& setup = series.setup;
  if (request.question.kind != Kind::presses) {
    const Solver solver(setup.system, setup.target);
    for (std::size_t index = 0; index < series.size(); ++index) {
      before_board();
      write_listing(setup, solver, series.board(index), request, budget.rest(), output);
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

Proof write_answer(AnyGame game, const AnswerRequest& request, const Options& options, io::Output& output) {
  const SharedBudget budget(options);
  BitGame* bits = std::get_if<BitGame>(&game);
  if (bits != nullptr && request.question.kind == Kind::presses) {
    const bool keeps_lights = request.question.fewest || request.question.explain;
    const Result result = keeps_lights ? find_result(bits->problem, request.question, budget)
                                       : Result{.presses = solve_in_place(std::move(bits->problem), budget.context())};
    write_result(result, {}, request.style, output);
    return announce(result, request.note);
  }
  if (bits != nullptr && request.question.kind == Kind::nullity) {
    write_nullity(nullity(bits->problem.lights.size(), bits->problem.rules, options), request.style.notation, output);
    return Proof::complete;
  }
  auto [setup, lights] = unpacked(std::move(game));
  return write_series({std::move(setup), std::move(lights)}, request, budget, output, [] {});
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
