# Builds and runs the example in docs/library.md, so that the page cannot go stale.
set(page ${PROJECT_SOURCE_DIR}/docs/library.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${page})
file(READ ${page} text)
string(REGEX MATCH "```cpp\n([^`]*)```" example "${text}")
file(CONFIGURE OUTPUT example.cpp CONTENT "${CMAKE_MATCH_1}" @ONLY)
string(REGEX MATCH "It prints `([^`]*)`" output "${text}")

add_executable(library_example ${CMAKE_CURRENT_BINARY_DIR}/example.cpp)
target_link_libraries(library_example PRIVATE tubewright_sweep)
add_test(NAME Library.TheExamplePrintsWhatThePageSays COMMAND library_example)
set_tests_properties(Library.TheExamplePrintsWhatThePageSays PROPERTIES PASS_REGULAR_EXPRESSION "^${CMAKE_MATCH_1}\n")
