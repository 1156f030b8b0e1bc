if(NOT TARGET tubewright_ui)
    return()
endif()

# Never run as a test.
add_executable(editor_bench EXCLUDE_FROM_ALL editor_bench.cpp ../editor/driver.cpp)
target_link_libraries(editor_bench PRIVATE tubewright_ui)
