#include "jobs/puzzles.hpp"

#include <string>

#include "even/calls.hpp"
#include "flip/calls.hpp"
#include "io/text.hpp"
#include "knight/calls.hpp"

namespace gridsmith {

std::span<const PuzzleCalls* const> all_puzzles() {
  static constexpr const PuzzleCalls* kPuzzles[] = {&knight::kCalls, &flip::kCalls, &even::kCalls};
  return kPuzzles;
}

const PuzzleCalls& find_puzzle(std::string_view name) {
  std::string names;
  for (const PuzzleCalls* calls : all_puzzles()) {
    if (name == calls->puzzle.name || name == calls->puzzle.alias) return *calls;
    names += (names.empty() ? "" : ", ") + std::string(calls->puzzle.name);
  }
  throw ArgumentError("expected a puzzle (" + names + "), found " + io::quote(name));
}

}  // namespace gridsmith
