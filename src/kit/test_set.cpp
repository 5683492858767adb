#include "kit/test_set.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "io/errors.hpp"
#include "io/text.hpp"
#include "kit/embedded.hpp"
#include "puzzle/board_writer.hpp"

namespace gridsmith::kit {
namespace {

TestCase parse_source(const TestKit& kit, io::Source& source, const io::NoteSink& note) {
  io::BoardReader numbers(source, {io::Format::contest}, {}, {note});
  TestReader reader(numbers);
  return kit.read_test(reader);
}

}  // namespace

TestCase parse_test(const TestKit& kit, const std::string& text) {
  const io::InputFile file{"input", text};
  io::Source source(file);
  return parse_source(kit, source, {});
}

Test read_test(const TestKit& kit, const io::InputFile& file, const io::NoteSink& note) {
  io::Source source(file);
  return {source.name(), [text = test_text(kit, parse_source(kit, source, note))] { return text; }};
}

std::string test_text(const TestKit& kit, const TestCase& test) {
  const Size size = test.header.size;
  const auto cell_at = [&](Cell cell) { return test.cells[cell.row * size.columns + cell.column]; };
  return io::written_by([&](io::Output& output) {
    output.write(kit.header_text(test.header));
    write_rows(size, ' ', cell_at, {}, output);
  });
}

std::vector<Test> test_set(const Puzzle& puzzle, std::vector<Test> added) {
  std::vector<Test> tests;
  for (const io::EmbeddedFile& file : embedded_files()) {
    if (!file.path.starts_with("samples/" + std::string(puzzle.name) + "-") || !file.path.ends_with(".in")) continue;
    const std::string answer_path = std::string(file.path.substr(0, file.path.rfind('.'))) + ".ans";
    tests.push_back({"sample", [&file] { return std::string(file.text); }, embedded(answer_path)});
  }
  for (const FixedTest& test : puzzle.test_kit().fixed_tests()) tests.push_back({std::string(test.name), test.input});
  std::ranges::move(added, std::back_inserter(tests));

  // Judges run tests in the order of their names.
  const std::size_t digits = std::max<std::size_t>(2, std::to_string(tests.size()).size());
  for (std::size_t index = 0; index < tests.size(); ++index)
    tests[index].name = fmt::format("{:0{}}-{}", index + 1, digits, tests[index].name);
  return tests;
}

std::size_t find_test(const std::vector<Test>& tests, std::string_view name) {
  std::vector<std::size_t> namesakes;
  for (std::size_t index = 0; index < tests.size(); ++index) {
    const std::string_view full_name = tests[index].name;
    if (name == full_name || io::parse_number(name) == index + 1) return index;
    if (name == full_name.substr(full_name.find('-') + 1)) namesakes.push_back(index);
  }
  if (namesakes.size() == 1) return namesakes.front();
  const Test& example = namesakes.empty() ? tests.back() : tests[namesakes.front()];
  throw io::OptionError("test",
                        fmt::format("a test's number (1 to {}) or name, such as {}", tests.size(), example.name));
}

}  // namespace gridsmith::kit
