find_package(GTest REQUIRED)
include(GoogleTest)

# tubewright_test(NAME FOLDERS folder... LIBRARIES library...) builds the folders' tests as one program.
function(tubewright_test name)
    cmake_parse_arguments(PARSE_ARGV 1 test "" "" "FOLDERS;LIBRARIES")
    add_executable(${name})
    tubewright_sources(${name} ${test_FOLDERS})
    target_link_libraries(${name} PRIVATE ${test_LIBRARIES} GTest::gtest_main)
    # The work is in the libraries, and optimising GoogleTest's macros would double the build time.
    target_compile_options(${name} PRIVATE -O1)
    gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST)
endfunction()

# Each folder with a CMakeLists.txt is one suite, which returns early if what it tests is not being built.
file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite IN LISTS suites)
    cmake_path(GET suite PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
