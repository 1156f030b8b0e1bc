tubewright_test(rope_tests FOLDERS . LIBRARIES tubewright_test_support tubewright_scenery)
target_sources(rope_tests PRIVATE ../core/properties/crossings.cpp)
