# The baselines and peers, built as a contestant would: -O2 and nothing else. Both tests and benchmarks run them.
set(GRIDSMITH_BASELINE_DIR ${PROJECT_BINARY_DIR}/baselines)

foreach(name knight flip even even_fewest m4ri)
  set(source ${PROJECT_SOURCE_DIR}/bench/baselines/${name}.cpp)
  add_custom_command(OUTPUT ${GRIDSMITH_BASELINE_DIR}/${name}
    COMMAND ${CMAKE_COMMAND} -E make_directory ${GRIDSMITH_BASELINE_DIR}
    COMMAND ${CMAKE_CXX_COMPILER} -std=c++17 -O2 ${source} -o ${GRIDSMITH_BASELINE_DIR}/${name}
            $<$<STREQUAL:${name},m4ri>:-lm4ri>
    DEPENDS ${source} COMMAND_EXPAND_LISTS VERBATIM)
  add_custom_target(baseline_${name} DEPENDS ${GRIDSMITH_BASELINE_DIR}/${name})
endforeach()
