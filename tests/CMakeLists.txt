find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
gridsmith_require(nlohmann_json 3 nlohmann-json3-dev)
include(GoogleTest)

set(GRIDSMITH_DATA_DIR "${PROJECT_SOURCE_DIR}/../shared/data" CACHE PATH
  "Published tables that some tests compare with; those tests skip when it is missing")

# Test bodies are slow to optimise. Oracles gain from a little of it, and tests that run the program from none.
# A precompiled header serves only one level of optimisation, so each level has its own, which its tests share.
set(unoptimised_flags -O0)
set(optimised_flags $<$<CONFIG:Release,Sanitize>:-O1>)
file(CONFIGURE OUTPUT empty.cpp CONTENT "")
foreach(level unoptimised optimised)
  add_library(${level}_test_headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
  target_link_libraries(${level}_test_headers PRIVATE gridsmith_internal GTest::gmock_main rapidcheck)
  target_compile_options(${level}_test_headers PRIVATE ${${level}_flags})
  gridsmith_precompile(${level}_test_headers <fstream> <gmock/gmock.h> <gtest/gtest.h> <rapidcheck.h>)
endforeach()

add_library(gridsmith_testing INTERFACE)
target_include_directories(gridsmith_testing INTERFACE .)
target_link_libraries(gridsmith_testing INTERFACE gridsmith gridsmith_internal GTest::gmock_main rapidcheck
  nlohmann_json::nlohmann_json)
target_compile_definitions(gridsmith_testing INTERFACE
  GRIDSMITH_SOURCE_DIR="${PROJECT_SOURCE_DIR}" GRIDSMITH_DATA_DIR="${GRIDSMITH_DATA_DIR}")

# For tests that run the real program through support/workspace.hpp.
add_library(gridsmith_workspace INTERFACE)
add_dependencies(gridsmith_workspace gridsmith_command)
set(command_dir ${PROJECT_BINARY_DIR})
if(CMAKE_CROSSCOMPILING_EMULATOR)
  set(command_dir ${PROJECT_BINARY_DIR}/emulated)
  list(JOIN CMAKE_CROSSCOMPILING_EMULATOR " " emulator)
  foreach(program gridsmith write_manual)
    file(GENERATE OUTPUT ${command_dir}/${program}
      CONTENT "#!/bin/sh\nexec ${emulator} '${PROJECT_BINARY_DIR}/${program}' \"$@\"\n"
      FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
  endforeach()
endif()
target_compile_definitions(gridsmith_workspace INTERFACE GRIDSMITH_COMMAND_DIR="${command_dir}")

# gridsmith_test(<name> [<library>...]): builds <name>_test, with the label <name>, from this folder's .cpp files and
# the *_test.cpp files of each subfolder that has no program of its own.
function(gridsmith_test name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  file(GLOB entries CONFIGURE_DEPENDS LIST_DIRECTORIES true *)
  foreach(entry IN LISTS entries)
    if(IS_DIRECTORY ${entry} AND NOT EXISTS ${entry}/CMakeLists.txt)
      file(GLOB_RECURSE nested CONFIGURE_DEPENDS ${entry}/*_test.cpp)
      list(APPEND sources ${nested})
    endif()
  endforeach()
  add_executable(${name}_test ${sources})
  target_include_directories(${name}_test PRIVATE .)
  target_link_libraries(${name}_test PRIVATE ${ARGN} gridsmith_testing)
  if(gridsmith_workspace IN_LIST ARGN)
    set(level unoptimised)
  else()
    set(level optimised)
  endif()
  target_compile_options(${name}_test PRIVATE ${${level}_flags})
  target_precompile_headers(${name}_test REUSE_FROM ${level}_test_headers)
  set_target_properties(${name}_test PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  gtest_discover_tests(${name}_test DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
    PROPERTIES LABELS ${name} TIMEOUT 900)
endfunction()

gridsmith_add_subfolders()
