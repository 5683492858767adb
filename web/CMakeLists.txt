# Two modules that need no generated script. The app's has the typed layer's one call, and the npm package's has the
# command too.
# Every visitor downloads the app, and its time goes on the solvers.
target_compile_options(gridsmith_typed PRIVATE -Oz)

add_library(gridsmith_call OBJECT wasm/call.cpp)
target_link_libraries(gridsmith_call PUBLIC gridsmith_typed)
target_link_options(gridsmith_call INTERFACE
  # Above -O1 a link runs wasm-opt, and conda-forge's is too old for this Emscripten. -O0 also puts the stack first.
  -O0 --no-entry -sSTANDALONE_WASM -sASSERTIONS=0 -sEXPORTED_FUNCTIONS=_malloc,_free -Wl,--strip-all,--compress-relocations
  # Below 2 GiB every address is a positive int32. The stack is as large as on Linux, and overflows into a trap.
  -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB -sSTACK_SIZE=8MB
  # This C library is optimised, and comes built. Any other would take minutes to compile.
  -nolibc -lstandalonewasm -lnoexit -lc-debug -lmalloc)

add_executable(app_wasm)
target_link_libraries(app_wasm PRIVATE gridsmith_call)
set_target_properties(app_wasm PROPERTIES OUTPUT_NAME app SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

gridsmith_require(CLI11 2 libcli11-dev)
set(source ${PROJECT_SOURCE_DIR}/src)
set(cli check command console file_guard gen judge learn registry reports/evidence
  reports/scoreboard run_options show solve stress validate)
list(TRANSFORM cli REPLACE "(.+)" "${source}/cli/\\1.cpp")
list(APPEND cli wasm/command.cpp wasm/contestant.cpp)
set_source_files_properties(${cli} PROPERTIES UNITY_GROUP cli)
# Of the kit, what learn, judge and stress need when Node starts the program.
gridsmith_sources(kit ${source}/kit/scoring ${source}/kit/stress)
foreach(name export/sources export/statement language/causes language/messages process/program process/trial test_set words)
  list(APPEND kit ${source}/kit/${name}.cpp)
endforeach()
set_source_files_properties(${kit} PROPERTIES UNITY_GROUP kit)
set_source_files_properties(${source}/cli/entry/command_line.cpp PROPERTIES
  COMPILE_DEFINITIONS GRIDSMITH_VERSION="${PROJECT_VERSION}" COMPILE_OPTIONS -Oz)

add_executable(gridsmith_wasm ${cli} ${kit} ${source}/cli/entry/command_line.cpp)
set(embedding_target gridsmith_wasm)
include(${source}/kit/embedded.cmake)
set_target_properties(gridsmith_wasm PROPERTIES
  UNITY_BUILD_MODE GROUP OUTPUT_NAME gridsmith SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_options(gridsmith_wasm PRIVATE -Os)
target_compile_definitions(gridsmith_wasm PRIVATE GRIDSMITH_FOR_NPM)
target_link_libraries(gridsmith_wasm PRIVATE gridsmith_call CLI11::CLI11)
