gridsmith_benchmark(flip m4ri)
# M4RI gets the same unreduced system as in the tests.
target_include_directories(flip_bench PRIVATE ${PROJECT_SOURCE_DIR}/tests)
