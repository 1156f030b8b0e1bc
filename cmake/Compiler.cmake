# Settings that every target of this project shares.

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
    message(FATAL_ERROR "Tubewright needs GCC 16 or later, and ${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_VERSION}.")
endif()

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE_PROGRAM})
endif()

# Fused multiply-adds stay off, so that one formula gives the same bits wherever it is inlined: welding relies on it.
add_compile_options(-ffp-contract=off -fno-math-errno)
add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-Wall;-Wextra;-Wshadow;-Wno-missing-field-initializers>")
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND TUBEWRIGHT_UNITY)
    # g++ takes a source that a unit includes for a header, where a member of a private type would be a mistake.
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wno-subobject-linkage>)
endif()
if(TUBEWRIGHT_WERROR)
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Werror>)
endif()
if(TUBEWRIGHT_SANITIZE)
    add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all -g1)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()

# Adds every .cpp file in the folders, which are relative to the calling CMakeLists.txt, to the target.
#
# Most of a file's compile time goes on headers and templates that its neighbours use too, so each folder is compiled as
# one unit, with any of its subfolders that are not named after it. Names that are private to a file must therefore
# differ from the others in its unit.
function(tubewright_sources target)
    foreach(folder IN LISTS ARGN)
        cmake_path(ABSOLUTE_PATH folder NORMALIZE)
        string(REGEX REPLACE "/$" "" folder ${folder})
        file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*.cpp)
        target_sources(${target} PRIVATE ${files})
        cmake_path(GET folder FILENAME unit)
        set_source_files_properties(${files} PROPERTIES UNITY_GROUP ${unit})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${TUBEWRIGHT_UNITY} UNITY_BUILD_MODE GROUP)
endfunction()
