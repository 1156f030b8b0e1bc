# scripts/fuzz builds this with clang's libFuzzer. Any other build only checks that it compiles.
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=fuzzer-no-link")
    add_executable(sweep_fuzzer sweep_fuzzer.cpp)
    target_link_options(sweep_fuzzer PRIVATE -fsanitize=fuzzer)
else()
    add_library(sweep_fuzzer OBJECT sweep_fuzzer.cpp)
endif()
target_link_libraries(sweep_fuzzer PRIVATE tubewright_test_support)
