#include "platform/linux/control_group.hpp"

#include <cmath>

#include "support/workspace.hpp"

namespace gridsmith::testing {
namespace {

/// A made-up /proc and /sys.
class ControlGroup : public ::testing::Test, protected Workspace {
 protected:
  void put(const std::string& name, const std::string& text) const {
    std::filesystem::create_directories(path(name).parent_path());
    write(name, text + "\n");
  }
  double limit() const { return platform::control_group_memory_limit(path("")); }
};

TEST_F(ControlGroup, TheLeastLimitFromItsOwnGroupUpwardsCounts) {
  put("proc/self/mountinfo",
      "20 1 8:1 / / rw - ext4 /dev/vda rw\n30 20 0:26 / /sys/fs/cgroup rw shared:4 - cgroup2 cgroup2 rw");
  put("proc/self/cgroup", "0::/user.slice/a:b.slice/job");
  EXPECT_TRUE(std::isinf(limit()));
  put("sys/fs/cgroup/user.slice/a:b.slice/job/memory.max", "max");
  put("sys/fs/cgroup/other.slice/memory.max", "1");
  put("sys/fs/cgroup/user.slice/memory.max", "3000");
  EXPECT_EQ(limit(), 3000);
  put("sys/fs/cgroup/user.slice/a:b.slice/job/memory.max", "2000");
  EXPECT_EQ(limit(), 2000);
  put("sys/fs/cgroup/memory.max", "1000");
  EXPECT_EQ(limit(), 1000);
}

TEST_F(ControlGroup, TheOlderVersionHasAHierarchyForMemory) {
  put("proc/self/mountinfo",
      "31 20 0:27 / /groups/cpu rw - cgroup cgroup rw,cpu\n32 20 0:28 / /groups/my\\040memory rw - cgroup cgroup "
      "rw,blkio,memory");
  put("proc/self/cgroup", "5:cpu:/elsewhere\n4:blkio,memory:/jobs/7\n0::/");
  put("groups/cpu/jobs/memory.limit_in_bytes", "1");
  put("groups/my memory/jobs/7/memory.limit_in_bytes", "9223372036854771712");
  put("groups/my memory/jobs/memory.limit_in_bytes", "5000");
  EXPECT_EQ(limit(), 5000);
}

TEST_F(ControlGroup, AContainerSeesOnlyItsOwnPartOfTheTree) {
  put("proc/self/mountinfo", "32 20 0:28 /docker/abc /sys/fs/cgroup/memory ro - cgroup cgroup rw,memory");
  put("sys/fs/cgroup/memory/memory.limit_in_bytes", "7000");
  put("sys/fs/cgroup/memory/inner/memory.limit_in_bytes", "6000");
  put("proc/self/cgroup", "4:memory:/docker/abc");
  EXPECT_EQ(limit(), 7000);
  put("proc/self/cgroup", "4:memory:/docker/abc/inner");
  EXPECT_EQ(limit(), 6000);
}

}  // namespace
}  // namespace gridsmith::testing
