include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/gridsmith)
install(TARGETS gridsmith EXPORT gridsmith-targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/gridsmith TYPE INCLUDE)
install(EXPORT gridsmith-targets NAMESPACE gridsmith:: DESTINATION ${package_dir})
# Source written for one release works with every later one.
write_basic_package_version_file(gridsmith-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES gridsmith-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/gridsmith-config-version.cmake
  DESTINATION ${package_dir})

# Paths from the .pc file itself, so that the tree may be installed under any prefix.
file(RELATIVE_PATH pc_to_headers ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(gridsmith.pc.in gridsmith.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/gridsmith.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md TYPE DOC)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs ${PROJECT_SOURCE_DIR}/samples TYPE DOC)

if(GRIDSMITH_BUILD_COMMAND)
  install(TARGETS gridsmith_command)
  install(FILES gridsmith.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES completions/gridsmith.bash
    DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME gridsmith)
  install(FILES completions/gridsmith.fish DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
  # Under /usr, Debian's zsh looks only in the second.
  foreach(folder site-functions vendor-completions)
    install(FILES completions/_gridsmith DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/${folder})
  endforeach()
  add_subdirectory(manual)
endif()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_PACKAGE_VENDOR "The gridsmith authors")
set(CPACK_PACKAGE_CONTACT "The gridsmith authors" CACHE STRING "The maintainer named in the .deb")
set(CPACK_PACKAGE_DESCRIPTION "A command and a C++20 library that solve, check, generate and draw
the knight, flip and even puzzles.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_DEPENDS bubblewrap)
if(NOT GRIDSMITH_STATIC)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
endif()
include(CPack)
