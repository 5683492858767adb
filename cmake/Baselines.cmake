# The baselines and peers, built as a contestant would: -O2 and nothing else. Both tests and benchmarks run them.
set(GRIDSMITH_BASELINE_DIR ${PROJECT_BINARY_DIR}/baselines)

# gridsmith_baseline(<name> [<link option>...]): the target baseline_<name>, from bench/baselines/<name>.cpp.
function(gridsmith_baseline name)
  set(source ${PROJECT_SOURCE_DIR}/bench/baselines/${name}.cpp)
  add_custom_command(OUTPUT ${GRIDSMITH_BASELINE_DIR}/${name}
    COMMAND ${CMAKE_COMMAND} -E make_directory ${GRIDSMITH_BASELINE_DIR}
    COMMAND ${CMAKE_CXX_COMPILER} -std=c++17 -O2 ${source} -o ${GRIDSMITH_BASELINE_DIR}/${name} ${ARGN}
    DEPENDS ${source} VERBATIM)
  add_custom_target(baseline_${name} DEPENDS ${GRIDSMITH_BASELINE_DIR}/${name})
endfunction()

# These are timed as whole processes, so they are linked as the released command is: loading shared libraries takes
# longer than a small board does. `empty` is the floor under them all.
foreach(name knight flip even even_fewest empty)
  gridsmith_baseline(${name} -static)
endforeach()

# These time their own elimination.
gridsmith_baseline(m4ri -lm4ri)
gridsmith_baseline(m4ri_graphs -lm4ri)
gridsmith_baseline(flint -lflint -lgmp)
