# LEMON's headers do not compile as C++20, and are not this project's to sanitize.
add_library(lemon_oracle STATIC lemon/oracle.cpp)
set_target_properties(lemon_oracle PROPERTIES CXX_STANDARD 17)
target_compile_options(lemon_oracle PRIVATE -O2 -fno-sanitize=all)
target_link_libraries(lemon_oracle PRIVATE lemon)

gridsmith_test(matching lemon_oracle)
