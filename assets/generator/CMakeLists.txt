# `cmake --build build --target textures` writes assets/textures again. It is not part of a normal build.
add_executable(tubewright_make_maps EXCLUDE_FROM_ALL
    make_maps.cpp noise.cpp metals.cpp plastics.cpp ropes.cpp checkers.cpp studio.cpp)
target_link_libraries(tubewright_make_maps PRIVATE tubewright_material PkgConfig::stb)

add_custom_target(textures tubewright_make_maps ${PROJECT_SOURCE_DIR}/assets/textures)
