# The reference, the man page and the completions are committed, so that a cross build need not run anything.
# `update_manual` writes them again from the commands' definitions, and a test fails when they have drifted.
gridsmith_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
add_executable(write_manual EXCLUDE_FROM_ALL ${sources})
target_link_libraries(write_manual PRIVATE gridsmith_tools)
target_compile_options(write_manual PRIVATE -O0) # Optimising it takes far longer than running it.
set_target_properties(write_manual PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_custom_target(update_manual COMMAND write_manual ${PROJECT_SOURCE_DIR})
