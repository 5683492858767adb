#include "jobs/call.hpp"

#include <algorithm>
#include <utility>

#include "io/json/parser.hpp"
#include "io/text.hpp"
#include "jobs/drawing.hpp"
#include "jobs/puzzles.hpp"
#include "puzzle/judging.hpp"
#include "puzzle/validation.hpp"

namespace gridsmith {
namespace {

using io::Value;

struct Call {
  const PuzzleCalls& calls;
  /// The members of the request.
  const Settings& fields;
  Request request;
  io::Output& output;
  /// The members of the result.
  Value::Members& result;
};

Settings settings_of(const Value& object, std::size_t origin) {
  Settings settings;
  if (object.members() == nullptr) return settings;
  for (const auto& [name, value] : *object.members())
    settings.set(*name.string(), Given{io::option(*name.string()), value, {}, origin});
  return settings;
}

Settings settings_in(const Settings& fields, std::string_view name) {
  const auto origin = static_cast<std::size_t>(fields.whole("origin", {"an origin", 0, 1}).value_or(1));
  return fields.has(name) ? settings_of(fields.find(name)->value, origin) : Settings();
}

Value place_value(const std::optional<io::Place>& place) {
  if (!place) return {};
  return Value::Members{{"file", place->file}, {"line", place->line}, {"column", place->column}};
}

Value message_value(const io::Message& message) {
  Value::List clauses;
  for (const io::Message::Clause& clause : message.clauses()) {
    Value::List pieces;
    for (const io::Message::Piece& piece : clause.pieces) {
      const auto* option = std::get_if<io::OptionUse>(&piece);
      if (option == nullptr) pieces.emplace_back(io::printable(std::get<std::string>(piece)));
      if (option != nullptr)
        pieces.emplace_back(Value::Members{{"name", option->name}, {"value", io::printable(option->value)}});
    }
    clauses.emplace_back(
        Value::Members{{"pieces", pieces}, {"isAdvice", clause.is_advice}, {"place", place_value(clause.place)}});
  }
  return clauses;
}

Value fault_value(const io::Fault& fault) {
  constexpr const char* kKinds[] = {"input", "usage", "type", "limit", "budget", "write", "internal"};
  return Value::Members{{"kind", kKinds[static_cast<int>(fault.kind)]},
                        {"message", message_value(fault.message)},
                        {"place", place_value(fault.place)}};
}

void solve_job(Call& call) {
  call.result.emplace_back("proved", call.calls.solve(call.request, call.output) == Proof::complete);
}

void check_job(Call& call) {
  const contest::Verdict verdict = call.calls.check(call.request, {{"output"}});
  call.result.emplace_back("verdict", Value::Members{{"status", status_name(verdict.status)},
                                                     {"message", io::printable(contest::verdict_line(verdict))}});
}

void validate_job(Call& call) { call.output.write(io::printable(illegality(call.calls.puzzle, call.request.file))); }

void gen_job(Call& call) { call.calls.generate(call.request, call.output); }

void games_job(Call& call) { call.output.write(call.calls.list_games().json()); }

void read_job(Call& call) { call.calls.convert(call.request, settings_in(call.fields, "writing"), call.output); }

void draw(Call& call, Renderer renderer) {
  renderer.request.title = call.fields.text("title").value_or("");
  Scene scene = scene_for(call.calls, call.request, renderer.request);
  scene.spell = [spellings = settings_in(call.fields, "spellings")](const io::OptionUse& option) {
    return spellings.text(option.name);
  };
  call.output.write(renderer.render(scene));
  call.result.emplace_back("proved", !scene.unproved);
  note_scene(scene, call.request);
}

void show_job(Call& call) { draw(call, choose_renderer(call.request.settings, {})); }

/// What a page would hold, never cropped.
void scene_job(Call& call) {
  constexpr Size kWhole{4096, 4096};
  const bool animated = !call.request.settings.is_on(kHideSolutionOption);
  draw(call, {{.usual_window = kWhole, .largest_window = kWhole, .animated = animated}, view::scene_json});
}

struct Job {
  std::string_view name;
  /// Of the options that it takes.
  unsigned scope;
  void (*run)(Call& call);
};

constexpr Job kJobs[] = {
    {"solve", scope::solve | scope::problem_file, solve_job},
    {"check", scope::check | scope::problem_file, check_job},
    {"validate", 0, validate_job},
    {"gen", scope::gen | scope::problem_file, gen_job},
    {"games", 0, games_job},
    {"read", scope::solve | scope::problem_file, read_job},
    {"show", scope::show | scope::problem_file, show_job},
    {"scene", scope::show | scope::problem_file, scene_job},
};

void run_job(const Settings& fields, io::Output& output, const io::ProgressSink& progress, const io::NoteSink& note,
             Value::Members& result) {
  const Job* job = std::ranges::find(kJobs, fields.text("job").value_or(""), &Job::name);
  if (job == std::end(kJobs)) throw Error("there is no such job");
  const std::string puzzle = fields.text("puzzle").value_or("");
  const PuzzleCalls& calls = find_puzzle(puzzle);
  Settings settings = settings_in(fields, "options");
  const std::vector<OptionSpec> specs = calls.all_options();
  for (const auto& [name, given] : settings.entries())
    if (find_option(specs, name, job->scope) == nullptr)
      throw io::UsageError("there is no option " + given.label + " here");
  if (!settings.has(kPuzzleMember)) settings.set(kPuzzleMember.name, puzzle);

  const Options options = solver_options_of(settings, progress);
  Call call{
      calls, fields, {{fields.text("name").value_or("board")}, std::move(settings), options, note}, output, result};
  job->run(call);
  output.flush();
}

}  // namespace

std::string run_call(std::string request, io::Output& output, const io::ProgressSink& progress) {
  Value::Members result;
  Value::List notes;
  try {
    std::size_t offset = 0;
    const Settings fields = settings_of(io::parse_json({"the call", std::move(request)}, offset), 1);
    run_job(
        fields, output, progress, [&](const io::Message& note) { notes.push_back(message_value(note)); }, result);
  } catch (const std::exception&) {
    result.emplace_back("fault", fault_value(io::current_fault()));
  }
  result.emplace_back("notes", std::move(notes));
  return Value(std::move(result)).json();
}

}  // namespace gridsmith
