#include "request/problem_file.hpp"

#include <memory>
#include <set>

#include "io/json/parser.hpp"
#include "io/text.hpp"

namespace gridsmith {
namespace {

constexpr std::string_view kLevels = "levels";

void require_puzzle(const Puzzle& puzzle, const Settings& stated) {
  const Given* name = stated.find(kPuzzleMember.name);
  if (name != nullptr && name->word() != puzzle.name && name->word() != puzzle.alias)
    name->reject(std::string(puzzle.name) + ", the puzzle that was asked for");
}

[[noreturn]] void reject_member(const Given& name, std::span<const OptionSpec> specs) {
  std::string known;
  for (const OptionSpec& spec : specs)
    if ((spec.scope & scope::problem_file) != 0) known += (known.empty() ? "" : ", ") + io::quote(spec.name);
  name.fail("expected a member that states the problem (" + known + "), found " + io::quote(*name.value.string()));
}

Settings read_members(const PuzzleCalls& calls, const Given& object) {
  if (object.value.members() == nullptr) object.reject("an object in braces");
  Settings members;
  std::set<std::string> seen;
  std::vector<Given> names;
  for (const auto& [key, value] : *object.value.members()) {
    const Given& name = names.emplace_back(Given{"", key, object.document});
    if (!seen.insert(name.word()).second) name.fail(io::quote(name.word()) + " is given twice");
    if (members.entries().size() <= calls.options.size() + std::size(kCommonOptions))
      members.set(name.word(), Given{io::quote(name.word()), value, object.document});
  }
  // Another puzzle's file has unknown members, but its name is the cause.
  require_puzzle(calls.puzzle, members);
  const std::vector<OptionSpec> specs = calls.all_options();
  for (const Given& name : names)
    if (find_option(specs, name.word(), scope::problem_file) == nullptr) reject_member(name, specs);
  return members;
}

class ProblemCollector {
 public:
  ProblemCollector(const PuzzleCalls& calls, bool many) : calls_(calls), many_(many) {}

  void add(const Given& object, const Settings& shared) {
    if (!problems.empty() && !many_) object.fail("more follows the problem" + advise_many());
    Settings members = read_members(calls_, object);
    complete_problem(calls_, members, shared);
    if (const Given* found = members.find(kLevels)) {
      const Given levels = *found;
      members.erase(kLevels);
      return add_each(levels, members);
    }
    if (!members.has(calls_.board_member)) object.fail("this object has no " + io::quote(calls_.board_member));
    problems.push_back(std::move(members));
  }

  void add_each(const Given& list, const Settings& shared) {
    if (list.value.size() == 0) list.reject("a list of objects");
    if (list.value.size() > 1 && !many_)
      list.fail("here are " + io::count_of(list.value.size(), "problem") + advise_many());
    for (std::size_t index = 0; index < list.value.size(); ++index) add(list[index], shared);
  }

  std::vector<Settings> problems;

 private:
  [[nodiscard]] io::Message advise_many() const {
    if (find_option(calls_.options, "many") == nullptr) return "; give each its own file";
    return io::advice("; for several, give " + io::option("many"));
  }

  const PuzzleCalls& calls_;
  bool many_;
};

}  // namespace

std::vector<Settings> read_problem_file(const PuzzleCalls& calls, const io::InputFile& file, bool many) {
  const auto document = std::make_shared<const io::Document>(io::Document::read(file));
  ProblemCollector collector(calls, many);
  std::size_t offset = io::skip_comments(document->text, 0);
  do {
    const Given value{"a problem", io::parse_json(*document, offset), document};
    value.value.is_list() ? collector.add_each(value, {}) : collector.add(value, {});
    offset = io::skip_comments(document->text, offset);
  } while (offset < document->text.size());
  return std::move(collector.problems);
}

void complete_problem(const PuzzleCalls& calls, Settings& settings, const Settings& stated) {
  require_puzzle(calls.puzzle, stated);
  stated.refuse_conflicts(calls.options);
  // An alias may say more than the name does, as "lights-out" gives flip a distance.
  if (const Given* name = stated.find(kPuzzleMember.name); name != nullptr && name->word() == calls.puzzle.alias)
    settings.set(kPuzzleMember.name, *name);
  settings.complete_from(stated, calls.options);
  settings.refuse_conflicts(calls.options);
}

void write_problem_file(const Puzzle& puzzle, const Settings& members, io::Output& output) {
  io::Value::Members object{{std::string(kPuzzleMember.name), std::string(puzzle.name)}};
  for (const auto& [name, given] : members.entries()) object.emplace_back(name, given.value);
  output.write(io::Value(std::move(object)).json() + '\n');
}

}  // namespace gridsmith
