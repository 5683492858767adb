# gridsmith.wasm: the subcommands that start no program, and three more for the app. It needs no generated script.
gridsmith_require(CLI11 2 libcli11-dev)

set(source ${PROJECT_SOURCE_DIR}/src)
set(cli check command console definitions entry/dispatch gen registry show solve validate)
list(TRANSFORM cli REPLACE "(.+)" "${source}/cli/\\1.cpp")
set_source_files_properties(${cli} PROPERTIES UNITY_GROUP cli)
gridsmith_sources(grouped ${source}/flags ${CMAKE_CURRENT_SOURCE_DIR}/wasm)
file(GLOB puzzle_flags CONFIGURE_DEPENDS ${source}/*/flags.cpp)
set_source_files_properties(${puzzle_flags} PROPERTIES UNITY_GROUP puzzle_flags)

add_executable(gridsmith_wasm ${cli} ${source}/cli/entry/parser.cpp ${grouped} ${puzzle_flags})
set_target_properties(gridsmith_wasm PROPERTIES
  UNITY_BUILD_MODE GROUP OUTPUT_NAME gridsmith SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_definitions(gridsmith_wasm PRIVATE GRIDSMITH_STARTS_NO_PROGRAMS)
set_source_files_properties(${source}/cli/entry/parser.cpp PROPERTIES
  COMPILE_DEFINITIONS GRIDSMITH_VERSION="${PROJECT_VERSION}" COMPILE_OPTIONS -Oz SKIP_PRECOMPILE_HEADERS ON)
target_link_libraries(gridsmith_wasm PRIVATE gridsmith_typed CLI11::CLI11)
target_link_options(gridsmith_wasm PRIVATE
  # Above -O1 a link runs wasm-opt, and conda-forge's is too old for this Emscripten. -O0 also puts the stack first.
  -O0 --no-entry -sSTANDALONE_WASM -sASSERTIONS=0 -sEXPORTED_FUNCTIONS=_malloc,_free -Wl,--strip-all,--compress-relocations
  # Below 2 GiB every address is a positive int32. The stack is as large as on Linux, and overflows into a trap.
  -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB -sSTACK_SIZE=8MB
  # This C library is optimised, and comes built. Any other would take minutes to compile.
  -nolibc -lstandalonewasm -lnoexit -lc-debug -lmalloc)
gridsmith_precompile(gridsmith_wasm)
