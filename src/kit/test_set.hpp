#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "puzzle/puzzle.hpp"
#include "puzzle/test_kit.hpp"

namespace gridsmith::kit {

/// Reads the contest format, in any layout that `solve` takes. Throws InputError past the contest's limits.
[[nodiscard]] TestCase parse_test(const TestKit& kit, io::Source& source, const io::NoteSink& note);
[[nodiscard]] TestCase parse_test(const TestKit& kit, const std::string& text);
/// In the contest's exact layout.
[[nodiscard]] std::string test_text(const TestKit& kit, const TestCase& test);

/// A member of a test set.
struct Test {
  std::string name;
  /// Both are empty unless it is a published sample.
  std::string_view sample_input = {};
  std::string_view sample_answer = {};
  /// Empty if it is a sample.
  std::function<std::string()> generate = {};
  /// The user added it, so students may not have seen it.
  bool is_own = false;

  [[nodiscard]] bool is_sample() const { return !generate; }
  [[nodiscard]] std::string input() const { return is_sample() ? std::string(sample_input) : generate(); }
};

/// The samples, the puzzle's own tests, and then `added`. Each name gains a number at its start, of two
/// digits or as many as the last one has.
[[nodiscard]] std::vector<Test> test_set(const Puzzle& puzzle, std::vector<Test> added = {});

/// The index of the test with this name, this number, or this name after its number. Throws OptionError for "test".
[[nodiscard]] std::size_t find_test(const std::vector<Test>& tests, std::string_view name);

}  // namespace gridsmith::kit
