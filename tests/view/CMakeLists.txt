gridsmith_test(view gridsmith_tools gridsmith_workspace)

# The page is the same under the sanitizers, and view_test already has them watch the code that writes it.
if(NOT CMAKE_BUILD_TYPE STREQUAL "Sanitize")
  add_test(NAME browser COMMAND node --test tests/view/page.test.js WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(browser PROPERTIES
    LABELS browser TIMEOUT 300 ENVIRONMENT GRIDSMITH=$<TARGET_FILE:gridsmith_command>)
endif()
