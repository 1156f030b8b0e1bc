find_package(PkgConfig REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET GLOBAL stb)

# The material library and users' images, as the view and the exporters share them.
add_library(tubewright_material)
tubewright_sources(tubewright_material .)
file(GLOB maps CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/textures/maps/*)
tubewright_embed(tubewright_material material_maps ${maps})
target_link_libraries(tubewright_material PUBLIC tubewright_core PRIVATE PkgConfig::stb ZLIB::ZLIB)
