cmake_minimum_required(VERSION 3.25)
project(gridsmith_examples LANGUAGES CXX)

set(GRIDSMITH_GIT_URL "" CACHE STRING "Fetch gridsmith from this repository instead of using an installed copy")
set(GRIDSMITH_GIT_TAG main CACHE STRING "The commit to fetch")

if(GRIDSMITH_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(gridsmith GIT_REPOSITORY ${GRIDSMITH_GIT_URL} GIT_TAG ${GRIDSMITH_GIT_TAG})
  FetchContent_MakeAvailable(gridsmith)
else()
  find_package(gridsmith 1 REQUIRED)
endif()

foreach(puzzle knight flip even)
  add_executable(${puzzle} ${puzzle}.cpp)
  target_link_libraries(${puzzle} PRIVATE gridsmith::gridsmith)
endforeach()
