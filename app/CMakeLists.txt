add_subdirectory(picture)

# The editor's state, its tools and its files. No GL and no ImGui: of the renderer it knows only the plain values in
# render/draw_options.hpp.
add_library(tubewright_editor)
tubewright_sources(tubewright_editor editor tools workbench)
file(GLOB examples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/examples/*)
tubewright_embed(tubewright_editor examples ${examples})
find_package(nlohmann_json REQUIRED)
target_link_libraries(tubewright_editor PUBLIC tubewright_io PRIVATE nlohmann_json::nlohmann_json)

# The panels. They need no window.
find_package(PkgConfig REQUIRED)
pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)
set(font_search PATHS /usr/share/fonts /usr/local/share/fonts
    PATH_SUFFIXES opentype/inter inter truetype/font-awesome truetype/droid REQUIRED)
find_file(TUBEWRIGHT_TEXT_FONT Inter-Regular.otf ${font_search})
find_file(TUBEWRIGHT_BOLD_FONT Inter-SemiBold.otf ${font_search})
find_file(TUBEWRIGHT_ICON_FONT fontawesome-webfont.ttf ${font_search})
find_file(TUBEWRIGHT_CHINESE_FONT DroidSansFallbackFull.ttf ${font_search})
add_library(tubewright_ui)
tubewright_sources(tubewright_ui ui)
tubewright_embed(tubewright_ui fonts ${TUBEWRIGHT_TEXT_FONT} ${TUBEWRIGHT_BOLD_FONT} ${TUBEWRIGHT_ICON_FONT})
target_compile_definitions(tubewright_ui PRIVATE TUBEWRIGHT_CHINESE_FONT="${TUBEWRIGHT_CHINESE_FONT}")
target_link_libraries(tubewright_ui PUBLIC tubewright_editor tubewright_material PkgConfig::imgui)
# Panels do little work, and take half as long to compile at this level.
target_compile_options(tubewright_ui PRIVATE $<$<CONFIG:Release>:-O1>)

find_package(glfw3 REQUIRED)
add_library(tubewright_window)
tubewright_sources(tubewright_window platform)
target_link_libraries(tubewright_window PUBLIC tubewright_io PRIVATE tubewright_ui tubewright_picture glfw)

add_subdirectory(cli)
