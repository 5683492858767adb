#include "knight/calls.hpp"

#include "knight/answer.hpp"
#include "knight/check.hpp"
#include "knight/kit/generate.hpp"
#include "knight/puzzle.hpp"
#include "knight/read.hpp"
#include "knight/scene/make_scene.hpp"
#include "request/problem_file.hpp"
#include "request/problem_writer.hpp"
#include "request/statement.hpp"

namespace gridsmith::knight {
namespace {

struct Posed {
  Problem problem;
  /// The square to which a route is wanted.
  std::optional<Cell> target = {};
};

Posed pose(const Request& request) {
  return read_stated(kCalls, request, [](const StatedProblem& statement) {
    Posed posed{read_problem(statement.input, statement.settings)};
    posed.target = statement.settings.get(kPathOption, posed.problem.periods.size());
    return posed;
  });
}

Proof run_solve(const Request& request, io::Output& output) {
  const auto [problem, target] = pose(request);
  if (target) {
    write_route(problem, *target, request.options, request.notation(), output);
    return Proof::complete;
  }
  const Answer answer = solve(problem, request.options);
  write_squares(answer, request.notation(), output);
  if (answer.proved()) return Proof::complete;
  const io::Message use_json = io::advice("; " + io::option(kJsonOption.name) + " lists them");
  request.note(describe_unproved(answer) + (request.notation() == Notation::json ? io::Message() : use_json));
  return Proof::incomplete;
}

contest::Verdict run_check(const Request& request, const Submission& submission) {
  const auto [problem, target] = pose(request);
  return check(problem, target, submission, request.options);
}

Scene run_show(const Request& request, const SceneRequest& wanted) {
  const auto [problem, target] = pose(request);
  return make_scene(problem, target, wanted, request.options);
}

BoardStyle style_for(Size size, const Settings& writing) {
  return board_style(writing, size.rows == size.columns ? "" : "the contest format holds only square boards");
}

void write_posed(const Posed& posed, const Request& request, const Settings& writing, io::Output& output) {
  const Problem& problem = posed.problem;
  const BoardStyle style = style_for(problem.periods.size(), writing);
  Settings rule = rule_of(problem);
  if (posed.target) rule.set(kPathOption.name, io::Value::List{posed.target->row + 1, posed.target->column + 1});
  if (style.format == io::Format::problem) {
    rule.set(kPeriodsMember.name,
             type::rows_value(problem.periods.size(), [&](Cell cell) { return problem.periods[cell]; }));
    return write_problem_file(kPuzzle, rule, output);
  }
  if (style.format == io::Format::contest) {
    rule.erase(kTimeOption.name);
    rule.erase(kStartOption.name);
  }
  const auto write = [&](io::Output& board) { write_problem(problem, style, request.options, board); };
  write_titled(kCalls, writing, {style, rule, write}, request.note, output);
}

void run_gen(const Request& request, io::Output& output) {
  const Recipe recipe = recipe_of(request);
  static_cast<void>(style_for(recipe.size, request.settings));
  write_posed({request.settings.quoting_values([&] { return generate(recipe, request.options); })}, request,
              request.settings, output);
}

void run_convert(const Request& request, const Settings& writing, io::Output& output) {
  write_posed(pose(request), request, writing, output);
}

}  // namespace

Recipe recipe_of(const Request& request) {
  const Settings& settings = request.settings;
  const Size size = settings.get(kSizeOption).value_or(Recipe{}.size);
  return {.family = settings.get(kFamilyOption),
          .size = size,
          .time = settings.get(kTimeOption),
          .start = settings.get(kStartOption, size),
          .leap = leap_of(settings),
          .max_period = settings.get(kMaxPeriodOption),
          .density = settings.get(kDensityOption),
          .seed = seed_of(settings, request.note)};
}

constinit const PuzzleCalls kCalls{
    .puzzle = kPuzzle,
    .options = kOptions,
    .board_member = kPeriodsMember.name,
    .solve = run_solve,
    .check = run_check,
    .make_scene = run_show,
    .families = families,
    .generate = run_gen,
    .convert = run_convert,
};

}  // namespace gridsmith::knight
