# Cross-builds for WebAssembly with the Emscripten that `scripts/setup tools` installs. scripts/web uses it.
file(GLOB emscripten ${CMAKE_CURRENT_LIST_DIR}/../build/tools/lib/emscripten-*)
cmake_path(NORMAL_PATH emscripten)
include(${emscripten}/cmake/Modules/Platform/Emscripten.cmake)

set(CMAKE_CXX_FLAGS_INIT "-msimd128 -fwasm-exceptions")
# A trial link would first build a debug copy of the C and C++ libraries.
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
# fmt, RapidJSON and CLI11 are used as headers alone, so the host's packages serve.
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE BOTH)
set(CMAKE_PROJECT_gridsmith_INCLUDE ${CMAKE_CURRENT_LIST_DIR}/HostHeaders.cmake)
