# Helpers that several suites and the fuzzer share. Only expect.hpp needs GoogleTest.
add_library(tubewright_test_support STATIC)
tubewright_sources(tubewright_test_support .)
target_link_libraries(tubewright_test_support PUBLIC tubewright_core)
