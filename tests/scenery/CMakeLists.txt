find_package(meshoptimizer REQUIRED)
find_package(nlohmann_json REQUIRED)

tubewright_test(scenery_tests FOLDERS unit
    LIBRARIES tubewright_io PkgConfig::draco meshoptimizer::meshoptimizer nlohmann_json::nlohmann_json)
target_compile_definitions(scenery_tests PRIVATE ROOM="${PROJECT_SOURCE_DIR}/assets/examples/room.obj")

add_executable(scenery_bench scenery_bench.cpp)
target_link_libraries(scenery_bench PRIVATE tubewright_io)
