# Helpers that several suites and the fuzzer share. Its sources need no GoogleTest, though some headers do.
add_library(tubewright_test_support STATIC)
tubewright_sources(tubewright_test_support .)
target_link_libraries(tubewright_test_support PUBLIC tubewright_core)
# Sanitising and tracing the checks' own sorting would take most of the fuzzer's time.
set_source_files_properties(mesh_measures.cpp PROPERTIES COMPILE_OPTIONS -fno-sanitize=all)
