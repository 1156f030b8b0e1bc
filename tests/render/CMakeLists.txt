if(NOT TARGET tubewright_picture)
    return()
endif()

tubewright_test(render_tests FOLDERS material pixels support LIBRARIES tubewright_picture)

add_executable(frame_bench EXCLUDE_FROM_ALL bench/frame_bench.cpp)
target_link_libraries(frame_bench PRIVATE tubewright_picture)
