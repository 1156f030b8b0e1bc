find_package(nlohmann_json REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc)

# Projects, imports and exports.
add_library(tubewright_io)
tubewright_sources(tubewright_io .)
target_link_libraries(tubewright_io PUBLIC tubewright_core PRIVATE tubewright_material nlohmann_json::nlohmann_json ICU::uc)
