#include <fmt/format.h>
#include <fmt/ranges.h>

#include <vector>

#include "jobs/puzzles.hpp"
#include "manual.hpp"

namespace gridsmith::manual {
namespace {

std::string json_text(std::string_view text) { return io::Value(std::string(text)).json(); }

std::string member_schema(const OptionSpec& spec) {
  std::string schema(spec.schema);
  if (spec.schema == type::Whole::kSchema)
    schema += fmt::format(R"(, "minimum": {}, "maximum": {})", spec.range.lowest, spec.range.highest);
  return fmt::format(R"({}: {{{}, "description": {}}})", json_text(spec.name), schema, json_text(spec.help));
}

std::string puzzle_schema(const PuzzleCalls& calls) {
  const Puzzle& puzzle = calls.puzzle;
  std::vector<std::string> members{fmt::format(R"("puzzle": {{"enum": ["{}", "{}"]}})", puzzle.name, puzzle.alias)};
  std::vector<std::string> boards{fmt::format(R"({{"required": ["{}"]}})", calls.board_member)};
  for (const OptionSpec& spec : calls.all_options()) {
    if ((spec.scope & scope::problem_file) == 0 || spec.name == kPuzzleMember.name) continue;
    members.push_back(member_schema(spec));
    if (spec.name == "levels") boards.emplace_back(R"({"required": ["levels"]})");
  }
  return fmt::format(R"(    {{
      "title": "{}",
      "type": "object",
      "anyOf": [{}],
      "additionalProperties": false,
      "properties": {{
        {}
      }}
    }})",
                     puzzle.name, fmt::join(boards, ", "), fmt::join(members, ",\n        "));
}

}  // namespace

std::string problem_schema() {
  std::vector<std::string> puzzles;
  for (const PuzzleCalls* calls : all_puzzles()) puzzles.push_back(puzzle_schema(*calls));
  return fmt::format(R"({{
  "$schema": "https://json-schema.org/draft/2020-12/schema",
  "$comment": {},
  "title": "A gridsmith problem file",
  "anyOf": [
{}
  ],
  "$defs": {{
    "whole": {{"type": ["integer", "string"], "minimum": 0, "pattern": "^[0-9]+$"}},
    "pair": {{"type": ["array", "string"], "items": {{"$ref": "#/$defs/whole"}}, "minItems": 2, "maxItems": 2}},
    "rows": {{"type": "array", "minItems": 1, "items": {{"anyOf": [{{"$ref": "#/$defs/whole"}}, {{"$ref": "#/$defs/rows"}}]}}}}
  }}
}}
)",
                     json_text(kOrigin), fmt::join(puzzles, ",\n"));
}

}  // namespace gridsmith::manual
