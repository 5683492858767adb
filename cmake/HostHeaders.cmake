# Lets a WebAssembly build use three header-only packages of the host, and none of the host's other headers.
set(host_headers /usr/include)
file(GLOB host_packages /usr/lib/*/cmake/fmt /usr/share/cmake/CLI11)
list(APPEND CMAKE_PREFIX_PATH ${host_packages})
# fmt's package refuses a target whose pointers differ from its binary's, which is not used.
set(CMAKE_SIZEOF_VOID_P "")

# CMake never passes an implicit folder to the compiler.
list(APPEND CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES ${host_headers})
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/headers)
foreach(folder fmt rapidjson CLI)
  file(CREATE_LINK ${host_headers}/${folder} ${PROJECT_BINARY_DIR}/headers/${folder} SYMBOLIC)
endforeach()
include_directories(SYSTEM ${PROJECT_BINARY_DIR}/headers)
