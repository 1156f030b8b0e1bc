if(NOT TARGET tubewright)
    return()
endif()
find_package(nlohmann_json REQUIRED)

tubewright_test(cli_tests FOLDERS . LIBRARIES tubewright_material nlohmann_json::nlohmann_json)
target_compile_definitions(cli_tests PRIVATE
    PROGRAM="$<TARGET_FILE:tubewright>" ROOM="${PROJECT_SOURCE_DIR}/assets/examples/room.obj")
add_dependencies(cli_tests tubewright)
