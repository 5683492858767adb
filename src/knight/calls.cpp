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

Proof run_solve(const Request& request, io::Output& output) {
  const Posed posed = read_posed(request);
  if (posed.target) {
    write_route(posed.find_route(request.options), request.notation(), output);
    return Proof::complete;
  }
  if (posed.earliest) {
    write_arrivals(earliest_arrivals(posed.problem, request.options), request.notation(), output);
    return Proof::complete;
  }
  const Answer answer = solve(posed.problem, request.options);
  write_squares(answer, request.notation(), output);
  if (answer.proved()) return Proof::complete;
  const io::Message use_json = io::advice("; " + io::option(kJsonOption.name) + " lists them");
  request.note(describe_unproved(answer) + (request.notation() == Notation::json ? io::Message() : use_json));
  return Proof::incomplete;
}

contest::Verdict run_check(const Request& request, const Submission& submission) {
  return check(read_posed(request), submission, request.options);
}

Scene run_show(const Request& request, const SceneRequest& wanted) {
  return make_scene(read_posed(request), wanted, request.options);
}

BoardStyle style_for(Size size, const Settings& writing) {
  return board_style(writing, size.rows == size.columns ? "" : "the contest format holds only square boards");
}

void write_posed(const Posed& posed, const Request& request, const Settings& writing, io::Output& output) {
  const Problem& problem = posed.problem;
  const BoardStyle style = style_for(problem.periods.size(), writing);
  if (style.format == io::Format::problem) return write_problem_file(kPuzzle, members_of(posed), output);
  Settings rule = rule_of(posed);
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
  write_posed(read_posed(request), request, writing, output);
}

}  // namespace

Posed read_posed(const Request& request) {
  return read_stated(kCalls, request, [](const StatedProblem& statement) {
    return pose(read_problem(statement.input, statement.settings), statement.settings);
  });
}

Settings members_of(const Posed& posed) {
  Settings members = rule_of(posed);
  members.set(kPeriodsMember.name, type::rows_value(posed.problem.periods));
  return members;
}

Recipe recipe_of(const Request& request) {
  const Settings& settings = request.settings;
  const Size size = settings.get(kSizeOption).value_or(Recipe{}.size);
  return {.family = settings.get(kFamilyOption),
          .size = size,
          .time = settings.get(kTimeOption),
          .start = settings.get(kStartOption, size),
          .leap = leap_of(settings),
          .wait = settings.is_on(kWaitOption),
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
