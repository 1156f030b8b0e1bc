cmake_minimum_required(VERSION 3.25)

if(NOT CMAKE_BUILD_TYPE AND CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type")
endif()

project(tubewright VERSION 0.1.0 DESCRIPTION "An editor for pipe and rope layouts" LANGUAGES C CXX)

option(TUBEWRIGHT_APP "Build the program, not only the libraries in core/" ON)
option(TUBEWRIGHT_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(TUBEWRIGHT_WERROR "Treat compiler warnings as errors" OFF)
option(TUBEWRIGHT_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

include(cmake/Compiler.cmake)
include(cmake/Embed.cmake)

add_subdirectory(core)
if(TUBEWRIGHT_APP)
    add_subdirectory(render)
    add_subdirectory(app)
    add_subdirectory(assets/generator)
endif()
if(TUBEWRIGHT_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
