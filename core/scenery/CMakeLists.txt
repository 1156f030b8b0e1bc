find_package(assimp REQUIRED)

# Reference models: loading, the cutaway, picking and clashes.
add_library(tubewright_scenery)
tubewright_sources(tubewright_scenery .)
target_link_libraries(tubewright_scenery PUBLIC tubewright_io PRIVATE assimp::assimp)
