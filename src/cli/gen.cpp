#include <algorithm>

#include "cli/registry.hpp"
#include "kit/generate.hpp"
#include "kit/words.hpp"

namespace gridsmith::cli {
namespace {

constexpr std::string_view kGenExamples[] = {
    "gridsmith gen knight --family survivor --size 8 --time 100 --seed 1",
    "gridsmith gen flip --size 5 --presses 7 --seed 1",
    "gridsmith gen even --list",
};
constexpr OptionSpec kGenOptions[] = {
    {"--list", "", "Name the families and the options that each takes"},
    {"--family", "NAME", "The kind of board; default the first that takes the options given"},
    {"--seed", "S", "Gives the same bytes everywhere; default a fresh one, told to stderr"},
    {"--size", "N or RxC", "Default the contest's largest"},
    {"--format", "contest|grid|pbm", "Default by the output's extension, else contest where that can hold the board"},
    kOutputOption,
    {"--budget", "SECONDS", "Give up a proof after this long; default 10 for --presses"},
    {"--density", "P", "The share of ones, lights, presses or odd cells, as 0.3 or 30%"},
    {"--time", "T", "knight: the second T; default the contest's largest"},
    {"--start", "R,C", "knight: the start, counted from 1; default drawn"},
    {"--leap", "A,B", "knight: the leaper that must survive; default 1,2"},
    {"--max-period", "K", "knight: the longest period"},
    {"--distance", "D", "flip: the reach of a press; default drawn, but 1 for --presses or a side above 20"},
    {"--torus", "", "flip: presses wrap round both edges"},
    {"--presses", "K", "flip: a board proved to need exactly K presses"},
    {"--max-coins", "K", "even: the largest count; default 9"},
};

bool reads(const Puzzle& puzzle, std::string_view option) {
  return std::ranges::any_of(puzzle.test_kit().families, [&](const Family& family) {
    return std::ranges::count(kit::split(family.options, ' '), option) != 0;
  });
}

void reject_options_of_other_puzzles(const Invocation& invocation) {
  for (const OptionSpec& option : kGenOptions) {
    if (!invocation.settings.has(option.name) || reads(invocation.puzzle, option.name)) continue;
    for (const Puzzle* other : all_puzzles())
      if (reads(*other, option.name))
        throw ArgumentError(std::string(option.name) + " is an option of " + std::string(other->name) + ", not of " +
                            std::string(invocation.puzzle.name));
  }
}

void list_families(const TestKit& kit, io::Output& output) {
  constexpr std::size_t kNameWidth = 14;
  for (const Family& family : kit.families) {
    std::string line(family.name);
    line.resize(std::max(kNameWidth, line.size() + 1), ' ');
    line += family.summary;
    if (!family.options.empty()) line.append(" [").append(family.options) += ']';
    output.write(line + '\n');
  }
}

int run_gen(const Invocation& invocation) {
  const Settings& settings = invocation.settings;
  const TestKit& test_kit = invocation.puzzle.test_kit();
  if (settings.has("--list")) {
    invocation.write_output([&](io::Output& output) { list_families(test_kit, output); });
    return 0;
  }
  reject_options_of_other_puzzles(invocation);
  const Family& family = kit::choose_family(invocation.puzzle, settings);
  const std::uint64_t seed = kit::choose_seed(settings);
  if (!settings.has("--seed")) invocation.console.note("using --seed " + std::to_string(seed));
  std::string needed;
  invocation.write_output([&](io::Output& output) {
    needed = kit::generate(test_kit, family, settings, seed, invocation.request("FILE").options, output);
  });
  if (!needed.empty()) invocation.console.note("to solve this board, give" + needed);
  return 0;
}

}  // namespace

constinit const Command kGenCommand{
    .name = "gen",
    .summary = "Write a random, extreme or nasty input",
    .description =
        "With no size or parameter past the contest's limits, a square board is a legal contest test. Exits 0 when it "
        "has written the board, 1 if it cannot write, 2 for bad usage or a board that the family does not have, and 3 "
        "if the budget runs out before a proof.",
    .examples = kGenExamples,
    .options = kGenOptions,
    .run = run_gen,
};

}  // namespace gridsmith::cli
