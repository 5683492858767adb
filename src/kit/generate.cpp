#include "kit/generate.hpp"

#include <algorithm>
#include <charconv>
#include <random>

#include "io/pbm.hpp"
#include "io/text.hpp"
#include "kit/embedded.hpp"
#include "kit/words.hpp"

namespace gridsmith::kit {
namespace {

/// The first option that was given and that some family reads, but not this one. Empty if there is none.
std::string_view unread_option(const Family& family, const TestKit& kit, const Settings& settings) {
  const std::vector<std::string_view> own = split(family.options, ' ');
  for (const Family& other : kit.families)
    for (const std::string_view option : split(other.options, ' '))
      if (settings.has(option) && std::ranges::count(own, option) == 0) return option;
  return {};
}

template <typename NextCell>
void write_rows(Size size, char separator, const NextCell& next_cell, const Options& options, io::Output& output) {
  constexpr std::size_t kMostDigits = 20;
  constexpr std::size_t kCellsPerReport = 1 << 20;
  std::size_t written = 0;
  for (std::size_t row = 0; row < size.rows; ++row)
    for (std::size_t column = 0; column < size.columns; ++column) {
      const std::uint64_t value = next_cell(Cell{row, column});
      char* end = output.reserve(kMostDigits + 1);
      if (value < 10) {
        *end++ = static_cast<char>('0' + value);
      } else {
        end = std::to_chars(end, end + kMostDigits, value).ptr;
      }
      *end++ = column + 1 == size.columns ? '\n' : separator;
      output.advance_to(end);
      if (++written % kCellsPerReport == 0 && options.on_progress)
        options.on_progress("writing", static_cast<double>(written) / static_cast<double>(size.area()));
    }
}

char separator_for(io::Format format, std::string_view path) {
  if (format == io::Format::contest) return ' ';
  return io::has_extension(path, ".csv") ? ',' : io::has_extension(path, ".tsv") ? '\t' : ' ';
}

}  // namespace

std::uint64_t choose_seed(const Settings& settings) {
  // The parser turns anything larger into 2^64 - 1, so that value cannot be told from an overflow.
  const auto given = settings.number("--seed", {"a seed", 0, ~std::uint64_t{1}});
  return given ? *given : std::random_device()();
}

const Family& choose_family(const Puzzle& puzzle, const Settings& settings) {
  const TestKit& kit = puzzle.test_kit();
  const std::optional<std::string> name = settings.text("--family");
  std::string names;
  for (const Family& family : kit.families) {
    const std::string unread(unread_option(family, kit, settings));
    if (name == family.name && !unread.empty())
      throw ArgumentError("the family " + *name + " takes no " + unread + "; see --list");
    if (name ? name == family.name : unread.empty()) return family;
    names.append(names.empty() ? "" : ", ").append(family.name);
  }
  if (!name) throw ArgumentError("no family takes all of these options; see --list");
  settings.reject("--family", "a family of " + std::string(puzzle.name) + " (" + names + ")");
}

std::string generate(const TestKit& kit, const Family& family, const Settings& settings, std::uint64_t seed,
                     const Options& options, io::Output& output) {
  const auto contest_side = static_cast<std::size_t>(kit.contest_side.highest);
  const Size size = settings.size("--size", kit.most_side).value_or(Size{contest_side, contest_side});
  const std::string path = settings.text("--output").value_or("-");
  io::Format format = Request{{path}, settings}.format();
  if (format == io::Format::contest && kit.square && size.rows != size.columns) {
    if (settings.has("--format")) throw ArgumentError("the contest format holds only square boards; use --format grid");
    format = io::Format::grid;
  }

  Random random(seed);
  const Recipe recipe{size, settings, random, options};
  const GeneratedBoard board = family.make(recipe);
  const BitGrid* bits = std::get_if<BitGrid>(&board.cells);
  const char separator = separator_for(format, path);
  if (format == io::Format::contest) output.write(kit.header_text(board.header));
  if (format == io::Format::pbm) {
    if (bits == nullptr) throw ArgumentError("only a board of bits can be a PBM bitmap; use --format contest or grid");
    io::write_pbm(output, *bits);
  } else if (bits != nullptr) {
    const auto bit_at = [&](Cell cell) { return (*bits)[cell] ? 1U : 0U; };
    write_rows(board.header.size, separator, bit_at, options, output);
  } else {
    write_rows(board.header.size, separator, std::get<GeneratedBoard::NextCell>(board.cells), options, output);
  }

  std::string needed;
  if (format != Request{{path}}.format())
    needed = format == io::Format::pbm    ? " --format pbm"
             : format == io::Format::grid ? " --format grid"
                                          : " --format contest";
  return needed + (format == io::Format::contest ? "" : kit.header_options(board.header)) + board.rules;
}

TestCase parse_test(const TestKit& kit, io::Source& source, const io::NoteSink& note) {
  io::BoardReader numbers(source, io::Format::contest, {}, note);
  TestReader reader(numbers);
  return kit.read_test(reader);
}

TestCase parse_test(const TestKit& kit, const std::string& text) {
  const io::InputFile file{"input", text};
  io::Source source(file);
  return parse_test(kit, source, {});
}

std::string test_text(const TestKit& kit, const TestCase& test) {
  const Size size = test.header.size;
  const auto cell_at = [&](Cell cell) { return test.cells[cell.row * size.columns + cell.column]; };
  return io::written_by([&](io::Output& output) {
    output.write(kit.header_text(test.header));
    write_rows(size, ' ', cell_at, {}, output);
  });
}

std::vector<Test> test_set(const Puzzle& puzzle) {
  std::vector<Test> tests;
  const auto next_name = [&](std::string_view name) {
    return (tests.size() < 9 ? "0" : "") + std::to_string(tests.size() + 1) + "-" + std::string(name);
  };
  for (const io::EmbeddedFile& file : embedded_files()) {
    if (!file.path.starts_with("samples/" + std::string(puzzle.name) + "-") || !file.path.ends_with(".in")) continue;
    const std::string answer_path = std::string(file.path.substr(0, file.path.rfind('.'))) + ".ans";
    tests.push_back({next_name("sample"), file.text, io::find_embedded(embedded_files(), answer_path)});
  }
  for (const FixedTest& test : puzzle.test_kit().fixed_tests)
    tests.push_back({.name = next_name(test.name), .options = test.options});
  return tests;
}

std::string input_of(const Puzzle& puzzle, const Test& test) {
  if (test.is_sample()) return std::string(test.sample_input);
  Settings settings{{"--seed", "0"}};
  const std::vector<std::string_view> words = split(test.options, ' ');
  for (std::size_t index = 0; index + 1 < words.size(); index += 2)
    settings.set(words[index], std::string(words[index + 1]));
  return io::written_by([&](io::Output& output) {
    generate(puzzle.test_kit(), choose_family(puzzle, settings), settings, choose_seed(settings), {}, output);
  });
}

}  // namespace gridsmith::kit
