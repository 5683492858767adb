gridsmith_benchmark(knight)
# The benchmarks share the tests' families of boards.
target_sources(knight_bench PRIVATE ${PROJECT_SOURCE_DIR}/tests/knight/solver/boards.cpp)
target_include_directories(knight_bench PRIVATE ${PROJECT_SOURCE_DIR}/tests/knight/solver)
