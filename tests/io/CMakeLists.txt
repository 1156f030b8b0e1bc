find_package(assimp REQUIRED)
find_package(nlohmann_json REQUIRED)

tubewright_test(io_tests FOLDERS . LIBRARIES tubewright_test_support tubewright_io tubewright_material assimp::assimp nlohmann_json::nlohmann_json)
target_compile_definitions(io_tests PRIVATE FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
