# These write assets/textures again, and are not part of a normal build. Swatches show the maps, so build the target
# `maps` first and then `swatches`.
set(textures ${PROJECT_SOURCE_DIR}/assets/textures)

add_executable(tubewright_make_maps EXCLUDE_FROM_ALL
    make_maps.cpp noise.cpp metals.cpp plastics.cpp ropes.cpp checkers.cpp studio.cpp)
target_link_libraries(tubewright_make_maps PRIVATE tubewright_material PkgConfig::stb)
add_custom_target(maps tubewright_make_maps ${textures})

add_executable(tubewright_make_swatches EXCLUDE_FROM_ALL make_swatches.cpp)
target_link_libraries(tubewright_make_swatches PRIVATE tubewright_picture)
add_custom_target(swatches tubewright_make_swatches ${textures}/swatches)
