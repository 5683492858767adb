#include "core/isa.hpp"
#include "support/workspace.hpp"

namespace gridsmith::testing {
namespace {

// The emulated CPUs stop at the first instruction that they lack.
TEST(OldCpu, GivesTheSameBytesWithoutAvx512OrAvx2) {
#if defined(GRIDSMITH_SANITIZED) || !GRIDSMITH_X86
  GTEST_SKIP() << "needs a plain x86-64 build";
#endif
  const Workspace workspace;
  ASSERT_THAT(workspace.run("gridsmith gen knight --seed 1 --size 30 --time 3000 -o small && "
                            "gridsmith gen knight --seed 1 --size 100 --time 200 -o wide && "
                            "gridsmith gen even --seed 1 --size 90 -o coins"),
              Prints(""));
  for (const std::string words :
       {"knight small", "knight wide", "knight small --time 999999999999", "even coins", "even coins --fewest",
        "flip --all-on --size 300 --distance 1", "flip --all-on --size 150 --distance 5",
        "flip --all-on --size 60 --distance 25", "flip --all-on --size 70 --distance 4 --torus",
        "flip --all-on --size 30 --distance 1 --fewest", "flip --all-on --size 14 --distance 4 --fewest"}) {
    const Ran native = workspace.run("gridsmith solve " + words);
    ASSERT_EQ(native.status, 0) << native;
    for (const std::string cpu : {"qemu64", "Haswell"})
      EXPECT_THAT(workspace.run("qemu-x86_64 -cpu " + cpu + " \"$(command -v gridsmith)\" solve " + words),
                  Prints(native.out))
          << words << " on " << cpu;
  }
}

}  // namespace
}  // namespace gridsmith::testing
