// Runs scripts/setup against stand-ins for the package tools of a system that has no firefox-esr.
#include "support/workspace.hpp"

namespace gridsmith::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

class SetupScript : public ::testing::Test, protected Workspace {
 protected:
  /// Prints the commands that install packages.
  Ran set_up(const std::string& variables, const std::string& level) const {
    write("dpkg-query", "#!/bin/sh\nexit 1\n");
    write("apt-cache", "#!/bin/sh\n[ $2 = firefox-esr ] && echo '  Candidate: (none)' || echo '  Candidate: 1.0'\n");
    write("apt-get", "#!/bin/sh\necho \"$@\"\n");
    write("sudo", "#!/bin/sh\nexec \"$@\"\n");
    write("npm", "#!/bin/sh\n");
    return run("chmod +x dpkg-query apt-cache apt-get sudo npm && PATH=$PWD:$PATH " + variables +
               " '" GRIDSMITH_SOURCE_DIR "/scripts/setup' " + level);
  }
};

TEST_F(SetupScript, GoesOnWithoutAnOptionalPackageAndNamesIt) {
  const Ran ran = set_up("CI=", "test");
  EXPECT_THAT(ran, ExitsSaying(0, "no package named firefox-esr"));
  EXPECT_THAT(ran.out, AllOf(HasSubstr(" libgtest-dev"), HasSubstr(" chromium"), Not(HasSubstr("firefox-esr"))));
}

TEST_F(SetupScript, LeavesOutNothingInCi) { EXPECT_THAT(set_up("CI=true", "test").out, HasSubstr(" firefox-esr")); }

TEST_F(SetupScript, TheBuildBringsTheSandboxAndNoBrowser) {
  EXPECT_THAT(set_up("CI=", "build").out, AllOf(HasSubstr(" bubblewrap"), Not(HasSubstr("chromium"))));
}

}  // namespace
}  // namespace gridsmith::testing
