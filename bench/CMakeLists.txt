find_package(benchmark REQUIRED)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bench)

# gridsmith_benchmark(<name> [<library>...]): builds this folder's .cpp files as <name>_bench, on Google Benchmark.
function(gridsmith_benchmark name)
  gridsmith_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
  add_executable(${name}_bench ${sources})
  target_link_libraries(${name}_bench PRIVATE ${ARGN} gridsmith gridsmith_internal benchmark::benchmark_main)
endfunction()

gridsmith_add_subfolders()
