find_package(nlohmann_json REQUIRED)
# utfcpp is only headers, and the name of its CMake target differs between versions 3 and 4.
find_path(utfcpp_folder utf8.h PATH_SUFFIXES utf8cpp REQUIRED)
find_package(pugixml REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET GLOBAL libzip)
find_package(meshoptimizer REQUIRED)
pkg_check_modules(assimp REQUIRED IMPORTED_TARGET GLOBAL assimp)
pkg_check_modules(tinygltf REQUIRED IMPORTED_TARGET GLOBAL tinygltf)
pkg_check_modules(draco REQUIRED IMPORTED_TARGET GLOBAL draco)

# Projects, imports, reference models, exports and sheets.
add_library(tubewright_io)
tubewright_sources(tubewright_io . project export sheets import import/tables import/drawings import/models)
target_link_libraries(tubewright_io PUBLIC tubewright_core
    PRIVATE tubewright_material nlohmann_json::nlohmann_json pugixml::pugixml PkgConfig::libzip ZLIB::ZLIB
        PkgConfig::assimp PkgConfig::tinygltf PkgConfig::draco meshoptimizer::meshoptimizer)
# Draco exports old copies of stb_image and tinygltf, and the first library on a link line wins. Link options come
# before all libraries, so the real ones are named there.
string(JOIN , before_draco ${stb_LDFLAGS} ${tinygltf_LDFLAGS})
target_link_options(tubewright_io INTERFACE LINKER:--push-state,--no-as-needed,${before_draco},--pop-state)
target_include_directories(tubewright_io SYSTEM PRIVATE ${utfcpp_folder})
tubewright_embed(tubewright_io sheet_style ${CMAKE_CURRENT_SOURCE_DIR}/sheets/sheet.css)
