#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "io/output.hpp"
#include "puzzle/puzzle.hpp"
#include "puzzle/test_kit.hpp"

namespace gridsmith::kit {

/// The value of --seed, or a fresh one.
[[nodiscard]] std::uint64_t choose_seed(const Settings& settings);

/// The family that --family names, or else the first that reads every option given. Throws ArgumentError.
[[nodiscard]] const Family& choose_family(const Puzzle& puzzle, const Settings& settings);

/// Writes a board of the family, as --size, --format, the extension of --output and the family's own options say.
/// Returns the options that `solve` needs to read it, each after a space. Writes nothing if it throws ArgumentError.
std::string generate(const TestKit& kit, const Family& family, const Settings& settings, std::uint64_t seed,
                     const Options& options, io::Output& output);

/// Reads the contest format, in any layout that `solve` takes. Throws InputError past the contest's limits.
[[nodiscard]] TestCase parse_test(const TestKit& kit, io::Source& source, const io::NoteSink& note);
[[nodiscard]] TestCase parse_test(const TestKit& kit, const std::string& text);
/// In the contest's exact layout.
[[nodiscard]] std::string test_text(const TestKit& kit, const TestCase& test);

/// A member of the fixed test set.
struct Test {
  std::string name;
  /// Both are empty unless it is a published sample.
  std::string_view sample_input = {};
  std::string_view sample_answer = {};
  /// For `gen`, unless it is a sample.
  std::string_view options = {};

  [[nodiscard]] bool is_sample() const { return options.empty(); }
};

/// The samples and then the puzzle's own tests, roughly by size. Each name starts with a two-digit number.
[[nodiscard]] std::vector<Test> test_set(const Puzzle& puzzle);
[[nodiscard]] std::string input_of(const Puzzle& puzzle, const Test& test);

}  // namespace gridsmith::kit
