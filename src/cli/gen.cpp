#include <fmt/format.h>

#include "cli/registry.hpp"

namespace gridsmith::cli {
namespace {

constexpr std::string_view kGenExamples[] = {
    "gridsmith gen knight --family survivor --size 8 --time 100 --seed 1",
    "gridsmith gen flip --size 5 --presses 7 --seed 1",
    "gridsmith gen even --list",
};
constexpr OptionSpec kGenOptions[] = {
    {"list", "", "Name the families and the options that each takes"},
    {"games", "", "Name the games that --game takes; with --format json, describe them for a program"}};

void list_families(const PuzzleCalls& calls, io::Output& output) {
  for (const FamilyInfo& family : calls.families()) {
    std::string options;
    for (const std::string_view name : family.option_names())
      options += (options.empty() ? "--" : " --") + std::string(name);
    if (!options.empty()) options = fmt::format(" [{}]", options);
    output.write(fmt::format("{:13} {}{}\n", family.name, family.summary, options));
  }
}

void list_games(const io::Value& games, io::Output& output) {
  for (std::size_t index = 0; index < games.size(); ++index) {
    const auto text = [&](std::string_view name) { return *games[index].member(name).string(); };
    output.write(fmt::format("{:15}{}. {} {}\n", text("name"), text("title"), text("about"), text("goal")));
  }
}

int run_gen(const Invocation& invocation) {
  const Settings& settings = invocation.settings;
  if (settings.has("list")) {
    for (const auto& [name, given] : settings.entries())
      if (name != "list" && name != kOutputOption.name && name != kPuzzleMember.name)
        settings.forbid_together("list", name);
    invocation.write_output([&](io::Output& output) { list_families(invocation.calls, output); });
    return 0;
  }
  if (settings.has("games")) {
    const io::Value games = invocation.calls.list_games();
    if (games.size() == 0) throw ArgumentError("only flip has games that go by name");
    const bool as_json = settings.get(kFormatOption) == "json";
    invocation.write_output(
        [&](io::Output& output) { as_json ? output.write(games.json() + "\n") : list_games(games, output); });
    return 0;
  }
  const Request request = invocation.request("");
  invocation.write_output([&](io::Output& output) { invocation.calls.generate(request, output); });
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
    .scope = scope::gen,
    .run = run_gen,
};

}  // namespace gridsmith::cli
