#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "puzzle/puzzle.hpp"
#include "puzzle/test_kit.hpp"

namespace gridsmith::kit {

/// Of a legal test.
[[nodiscard]] TestCase parse_test(const TestKit& kit, const std::string& text);
/// In the contest's exact layout.
[[nodiscard]] std::string test_text(const TestKit& kit, const TestCase& test);

/// A member of a test set.
struct Test {
  std::string name;
  std::function<std::string()> input;
  /// Empty unless it is a published sample.
  std::string_view sample_answer = {};
  /// The user added it, so students may not have seen it.
  bool is_own = false;

  [[nodiscard]] bool is_sample() const { return !sample_answer.empty(); }
};

/// Reads the contest format, in any layout that `solve` takes, and gives the test the exact one. Throws InputError past
/// the contest's limits.
[[nodiscard]] Test read_test(const TestKit& kit, const io::InputFile& file, const io::NoteSink& note);

/// Every file beneath a folder that is not plainly an answer or a readme, each under a name that every judge takes.
/// Throws InputError if one is not a legal test, or if there is none.
[[nodiscard]] std::vector<Test> read_own_tests(const TestKit& kit, const std::filesystem::path& folder,
                                               const io::NoteSink& note);

/// The samples, the puzzle's own tests, and then `added`. Each name gains a number at its start, of two
/// digits or as many as the last one has.
[[nodiscard]] std::vector<Test> test_set(const Puzzle& puzzle, std::vector<Test> added = {});

/// The index of the test with this name, this number, or this name after its number. Throws OptionError for "test".
[[nodiscard]] std::size_t find_test(const std::vector<Test>& tests, std::string_view name);

}  // namespace gridsmith::kit
