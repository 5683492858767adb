find_package(benchmark REQUIRED)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bench)

# Everything that the tables of bench/run call.
add_custom_target(benchmarks)
add_dependencies(benchmarks
  gridsmith_command baseline_knight baseline_flip baseline_even baseline_even_fewest baseline_empty baseline_m4ri
  baseline_m4ri_graphs baseline_flint)

# gridsmith_benchmark(<name> [<library>...]): builds this folder's .cpp files as <name>_bench, on Google Benchmark.
function(gridsmith_benchmark name)
  gridsmith_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
  add_executable(${name}_bench ${sources})
  target_link_libraries(${name}_bench PRIVATE ${ARGN} gridsmith gridsmith_internal benchmark::benchmark_main)
  add_dependencies(benchmarks ${name}_bench)
endfunction()

gridsmith_add_subfolders()
