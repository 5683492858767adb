#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <utility>

#include "flip/formats/game_maker.hpp"
#include "flip/options.hpp"
#include "flip/output/game_writer.hpp"
#include "flip/puzzle.hpp"
#include "flip/result.hpp"

namespace gridsmith::flip {
namespace {

/// Without the braces round them.
std::string members_text(const Settings& members) {
  std::string text;
  for (const auto& [name, given] : members.entries())
    text += fmt::format("{}{}:{}", text.empty() ? "" : ",", io::Value(name).json(), given.value.json());
  return text;
}

/// As `solve` lists them in JSON: a place stands once for each press.
io::Value presses_value(const Setup& setup, const ValueGrid& presses) {
  io::Value::List places;
  presses.for_each_nonzero([&](Cell cell, unsigned count) {
    places.insert(places.end(), count, setup.grid ? io::Value(io::Value::List{cell.row, cell.column}) : cell.column);
  });
  return places;
}

}  // namespace

void write_pack(std::span<const Game> levels, const Options& options, io::Output& output) {
  const Context context(options);
  const Setup& first = levels.front().setup;
  const std::string rule = members_text(rule_of(first));
  const bool share_rule =
      std::ranges::all_of(levels, [&](const Game& level) { return is_same_setup(level.setup, first); });
  const Engine shared = first.engine();

  std::string text = fmt::format("{{{},", members_text({{kPuzzleMember.name, std::string(kPuzzle.name)}}));
  text += (share_rule ? rule + "," : "") + io::Value(std::string(kLevelsMember.name)).json() + ":[\n";
  for (const Game& level : levels) {
    Settings members = share_rule ? Settings() : rule_of(level.setup);
    members.set(kLightsMember.name, lights_value(level.setup, level.lights));
    const auto solve = [&](const Engine& engine) {
      return find_result(engine, level.lights, {.fewest = true}, context);
    };
    const Result result = share_rule ? solve(shared) : solve(level.setup.engine());
    if (result.presses && result.fewest->found == result.fewest->lower_bound) {
      members.set(kParMember.name, result.fewest->found);
      members.set(kSolutionMember.name, presses_value(level.setup, *result.presses));
    }
    text += fmt::format("{{{}}}{}\n", members_text(members), &level == &levels.back() ? "" : ",");
  }
  output.write(text + "]}\n");
}

}  // namespace gridsmith::flip
