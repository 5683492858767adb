gridsmith_benchmark(gf2 m4ri)
# The benchmarks share the tests' families of matrices.
target_include_directories(gf2_bench PRIVATE ${PROJECT_SOURCE_DIR}/tests)
