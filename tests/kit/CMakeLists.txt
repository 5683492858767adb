gridsmith_test(kit gridsmith_tools gridsmith_workspace)
add_dependencies(kit_test baseline_knight baseline_flip baseline_even)
target_compile_definitions(kit_test PRIVATE
  GRIDSMITH_COMPILER="${CMAKE_CXX_COMPILER}" GRIDSMITH_CMAKE="${CMAKE_COMMAND}"
  GRIDSMITH_BASELINE_DIR="${GRIDSMITH_BASELINE_DIR}")
