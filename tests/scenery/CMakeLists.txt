tubewright_test(scenery_tests FOLDERS unit LIBRARIES tubewright_io)
target_compile_definitions(scenery_tests PRIVATE ROOM="${PROJECT_SOURCE_DIR}/assets/examples/room.obj")

add_executable(scenery_bench scenery_bench.cpp)
target_link_libraries(scenery_bench PRIVATE tubewright_io)
