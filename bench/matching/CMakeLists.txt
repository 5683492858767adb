gridsmith_benchmark(matching)
# The benchmarks share the tests' families of boards.
target_include_directories(matching_bench PRIVATE ${PROJECT_SOURCE_DIR}/tests)
