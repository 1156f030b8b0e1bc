find_package(nlohmann_json REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc)
find_package(pugixml REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET GLOBAL libzip)
# assimp's CMake package also links Draco, whose own copy of stb_image would then decode users' images.
pkg_check_modules(assimp_alone REQUIRED IMPORTED_TARGET GLOBAL assimp)

# Projects, imports, reference models, exports and sheets.
add_library(tubewright_io)
tubewright_sources(tubewright_io .)
target_link_libraries(tubewright_io PUBLIC tubewright_core
    PRIVATE tubewright_material nlohmann_json::nlohmann_json ICU::uc pugixml::pugixml PkgConfig::libzip
        PkgConfig::assimp_alone)
tubewright_embed(tubewright_io sheet_style ${CMAKE_CURRENT_SOURCE_DIR}/sheets/sheet.css)
