#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <set>

#include "io/errors.hpp"
#include "io/text.hpp"
#include "kit/test_set.hpp"
#include "kit/words.hpp"

namespace gridsmith::kit {
namespace {

namespace fs = std::filesystem;

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, word) != words.end();
}

bool is_answer_word(std::string_view word) {
  return is_one_of(word, {"out", "output", "outputs", "ans", "answer", "answers", "expected"});
}

/// What comes before the first dot, without the number that may end it: "output" for output_01.txt.
std::string first_word(const fs::path& name) {
  const std::string stem = name.string().substr(0, name.string().find('.'));
  return stem.substr(0, stem.find_last_not_of("0123456789-_ ") + 1);
}

/// Such as a.out, a.out.1, 01.a, output01.txt, answers/01.txt or README.md. Whatever is not must be a test.
bool is_plainly_no_test(const fs::path& relative_path) {
  const fs::path path = lower_case(relative_path);
  const auto has_suffix = [&](std::initializer_list<std::string_view> suffixes) {
    return is_one_of(path.extension().string(), suffixes) || is_one_of(path.stem().extension().string(), suffixes);
  };
  if (path.extension() == ".in") return false;
  if (is_one_of(path.extension().string(), {".a", ".sol"})) return true;
  if (has_suffix({".out", ".output", ".ans", ".answer", ".expected"})) return true;
  if (has_suffix({".in"})) return false;
  const std::string word = first_word(path.filename());
  return is_answer_word(word) || is_one_of(word, {"readme", "subtasks"}) ||
         is_answer_word(path.parent_path().filename().string());
}

/// From the folder, in order. Links are followed.
std::set<fs::path> find_inputs(const fs::path& folder) {
  constexpr std::size_t kMostOwnTests = 500;
  const auto fail = [](const fs::path& path, const std::string& fault) {
    throw io::InputError(io::printable(path.string()) + ": " + fault);
  };
  std::set<fs::path> inputs;
  std::error_code error;
  fs::path last = folder;
  for (fs::recursive_directory_iterator entry(folder, fs::directory_options::follow_directory_symlink, error), end;
       !error && entry != end; entry.increment(error)) {
    last = entry->path();
    const fs::path relative = last.lexically_relative(folder);
    std::error_code broken_link;
    if (is_system_litter(last.filename().string())) {
      entry.disable_recursion_pending();
    } else if (!entry->is_directory(broken_link) && !is_plainly_no_test(relative)) {
      if (entry->is_other(broken_link)) fail(last, "expected a test, found a pipe or a device");
      inputs.insert(relative);
    }
    if (inputs.size() > kMostOwnTests)
      fail(folder, fmt::format("expected {} tests at most, found more", kMostOwnTests));
  }
  if (error) fail(last, "cannot read the folder: " + error.message());
  if (inputs.empty()) fail(folder, "expected tests, such as NAME.in, found none");
  return inputs;
}

std::string plain_test_name(fs::path file) {
  constexpr std::size_t kLongest = 40;
  if (!io::has_extension(file.stem().string(), ".in")) file.replace_extension();
  std::string name;
  for (const char letter : file.string().substr(0, kLongest)) {
    if (std::isalnum(static_cast<unsigned char>(letter)) != 0) {
      name += letter;
    } else if (!name.empty() && name.back() != '-') {
      name += '-';
    }
  }
  if (name.ends_with('-')) name.pop_back();
  return name.empty() ? "own" : name;
}

}  // namespace

std::vector<Test> read_own_tests(const TestKit& kit, const fs::path& folder, const io::NoteSink& note) {
  std::vector<Test> tests;
  for (const fs::path& path : find_inputs(folder))
    tests.push_back(
        {.name = plain_test_name(path), .input = read_test(kit, {folder / path}, note).input, .is_own = true});
  return tests;
}

}  // namespace gridsmith::kit
