# gridsmith_sources(<variable> <folder>...): the .cpp files in the folders, at any depth.
# Files named *_avx2.cpp or *_avx512.cpp are left out when the target is not x86-64.
function(gridsmith_sources variable)
  list(TRANSFORM ARGN APPEND "/*.cpp" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  if(NOT CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64|amd64" OR CMAKE_SIZEOF_VOID_P EQUAL 4)
    list(FILTER sources EXCLUDE REGEX "_avx(2|512)\\.cpp$")
  endif()
  # Under CMAKE_UNITY_BUILD a folder of src compiles as one file, apart from kernels, which share templates with it.
  foreach(source IN LISTS sources)
    if(NOT source MATCHES "_avx(2|512)\\.cpp$")
      cmake_path(GET source PARENT_PATH folder)
      cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
      # Every unit compiles the same standard templates again, so subfolders join their parent, and the puzzles share
      # one unit for their kits and one for their scenes. Their namespaces keep their local names apart.
      string(REGEX REPLACE "^src/[a-z]+/(kit|scene)(/.*)?$" "every_\\1" folder ${folder})
      string(REGEX REPLACE "^(src/[a-z0-9]+(/solver|/system|/coset)?)(/.*)?$" "\\1" folder ${folder})
      string(MAKE_C_IDENTIFIER ${folder} group)
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    elseif(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND NOT CMAKE_BUILD_TYPE STREQUAL Release)
      # After a precompiled header, g++ 12 declares the intrinsics as for an optimised build, and at -O0 refuses them.
      set_source_files_properties(${source} PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
    endif()
  endforeach()
  set(${variable} ${sources} PARENT_SCOPE)
endfunction()

# Finds a package of this version or later, or stops and names what to install.
macro(gridsmith_require package version debian_name)
  find_package(${package} CONFIG QUIET)
  if(NOT ${package}_FOUND OR ${package}_VERSION VERSION_LESS ${version})
    message(FATAL_ERROR "gridsmith needs ${package} ${version} or later. On Debian and Ubuntu, install ${debian_name}.")
  endif()
endmacro()

# Settings that every target of the project shares, and that users of the library never see.
find_package(Threads REQUIRED)
gridsmith_require(fmt 9 libfmt-dev)
add_library(gridsmith_internal INTERFACE)
target_include_directories(gridsmith_internal INTERFACE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/include)
# core/fmt.cpp holds the rest of fmt, so that no other file compiles it again.
target_include_directories(gridsmith_internal SYSTEM INTERFACE
  $<TARGET_PROPERTY:fmt::fmt-header-only,INTERFACE_INCLUDE_DIRECTORIES>)
target_compile_options(gridsmith_internal INTERFACE
  -Wall -Wextra -Wpedantic -Wshadow -ffunction-sections -fdata-sections
  $<$<BOOL:${GRIDSMITH_WARNINGS_AS_ERRORS}>:-Werror>
  # g++ 12 reports these falsely inside its own string, vector and intrinsics headers.
  $<$<CXX_COMPILER_ID:GNU>:-Wno-array-bounds -Wno-restrict
    -Wno-stringop-overflow -Wno-stringop-overread -Wno-maybe-uninitialized>)

# Most of a folder's compile time would go on these headers, and on any others that are named.
# Every file of the target must be optimised alike: g++ 12 may crash on a header that was precompiled at another level.
function(gridsmith_precompile target)
  target_precompile_headers(${target} PRIVATE <algorithm> <array> <atomic> <bit> <chrono> <cmath> <condition_variable>
    <filesystem> <fmt/format.h> <functional> <map> <memory> <numeric> <optional> <random> <set> <span> <sstream>
    <thread> <variant> <vector> ${ARGN})
endfunction()

# Gives a target the precompiled headers of a donor that has its flags in a release. Other builds set them apart.
function(gridsmith_precompile_as target donor)
  if(CMAKE_BUILD_TYPE STREQUAL Release AND NOT GRIDSMITH_BUILD_FUZZERS AND NOT EMSCRIPTEN)
    target_precompile_headers(${target} REUSE_FROM ${donor})
  else()
    gridsmith_precompile(${target})
  endif()
endfunction()

# Adds every folder, one or two levels down, that has a CMakeLists.txt.
function(gridsmith_add_subfolders)
  file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt */*/CMakeLists.txt)
  foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder})
  endforeach()
endfunction()
