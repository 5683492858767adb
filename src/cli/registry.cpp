#include "cli/registry.hpp"

#include <string>

#include "even/puzzle.hpp"
#include "flip/puzzle.hpp"
#include "io/text.hpp"
#include "knight/puzzle.hpp"

namespace gridsmith::cli {
namespace {

constexpr const Puzzle* kPuzzles[] = {&knight::kPuzzle, &flip::kPuzzle, &even::kPuzzle};

constexpr const Command* kCommands[] = {
    &kSolveCommand, &kCheckCommand,  &kValidateCommand, &kGenCommand,
    &kJudgeCommand, &kStressCommand, &kExportCommand,   &kShowCommand,
};

}  // namespace

std::span<const Command* const> all_commands() { return kCommands; }
std::span<const Puzzle* const> all_puzzles() { return kPuzzles; }

const Puzzle& find_puzzle(std::string_view name) {
  std::string names;
  for (const Puzzle* puzzle : kPuzzles) {
    if (name == puzzle->name || name == puzzle->alias) return *puzzle;
    names += (names.empty() ? "" : ", ") + std::string(puzzle->name);
  }
  throw ArgumentError("expected a puzzle (" + names + "), found " + io::quote(name));
}

}  // namespace gridsmith::cli
