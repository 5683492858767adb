#include "cli/registry.hpp"
#include "support/workspace.hpp"

namespace gridsmith::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

class Manual : public ::testing::Test, protected Workspace {};

TEST_F(Manual, MatchesTheCommandsDefinitions) {
  EXPECT_THAT(
      run("write_manual fresh && cd fresh && find . -type f | tee ../list | xargs -I{} diff {} '" GRIDSMITH_SOURCE_DIR
          "'/{} && wc -l <../list"),
      Prints("6\n"))
      << "build the update_manual target";
}

TEST_F(Manual, EveryCommandHasHelpWithAnExample) {
  for (const cli::Command* command : cli::all_commands()) {
    const std::string start = "gridsmith " + std::string(command->name);
    EXPECT_THAT(run("gridsmith --help").out, HasSubstr("\n  " + start));
    EXPECT_THAT(run(start + " --help").out, HasSubstr("Examples:\n  " + start));
  }
}

TEST_F(Manual, TheManPageRendersWithoutWarnings) {
  const Ran ran = run("MANWIDTH=120 man --warnings -l '" GRIDSMITH_SOURCE_DIR "/packaging/gridsmith.1'");
  EXPECT_THAT(ran.out, HasSubstr("gridsmith solve PUZZLE [FILE]"));
  EXPECT_EQ(ran.err, "");
}

TEST_F(Manual, EachShellOffersAPuzzlesOwnOptions) {
  const std::string folder = "'" GRIDSMITH_SOURCE_DIR "/packaging/completions'";
  const auto only_flips = AllOf(HasSubstr("--torus"), HasSubstr("--threads"), Not(HasSubstr("--time")));
  EXPECT_THAT(
      run(". " + folder +
          "/gridsmith.bash; COMP_WORDS=(gridsmith solve flip --t) COMP_CWORD=3; _gridsmith; echo ${COMPREPLY[*]}")
          .out,
      only_flips);
  EXPECT_THAT(run("HOME=$PWD fish --no-config -c \"source " + folder +
                  "/gridsmith.fish; complete -C 'gridsmith solve flip --t'\"")
                  .out,
              only_flips);
  EXPECT_THAT(run("zsh -f", "_arguments() { print -l -- $@ }; words=(gridsmith solve flip --t) CURRENT=4; () { . " +
                                folder + "/_gridsmith }")
                  .out,
              only_flips);
}

}  // namespace
}  // namespace gridsmith::testing
