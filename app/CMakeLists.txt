add_subdirectory(picture)

# The editor's state. Like the next, it has no OpenGL and no ImGui: of the renderer it knows only the plain values in
# render/draw_options.hpp.
add_library(tubewright_editor)
tubewright_sources(tubewright_editor editor)
target_link_libraries(tubewright_editor PUBLIC tubewright_io)

# The tools, the files and the actions.
add_library(tubewright_workbench)
tubewright_sources(tubewright_workbench tools workbench)
file(GLOB examples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/examples/*)
tubewright_embed(tubewright_workbench examples ${examples})
find_package(nlohmann_json REQUIRED)
target_link_libraries(tubewright_workbench PUBLIC tubewright_editor PRIVATE nlohmann_json::nlohmann_json)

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
tubewright_sources(tubewright_ui ui ui/panels)
tubewright_embed(tubewright_ui fonts ${TUBEWRIGHT_TEXT_FONT} ${TUBEWRIGHT_BOLD_FONT} ${TUBEWRIGHT_ICON_FONT})
target_compile_definitions(tubewright_ui PRIVATE TUBEWRIGHT_CHINESE_FONT="${TUBEWRIGHT_CHINESE_FONT}")
target_link_libraries(tubewright_ui PUBLIC tubewright_workbench tubewright_material PkgConfig::imgui)

find_package(glfw3 REQUIRED)
add_library(tubewright_window)
tubewright_sources(tubewright_window platform)
target_link_libraries(tubewright_window PUBLIC tubewright_io PRIVATE tubewright_ui tubewright_picture glfw)

add_subdirectory(cli)

# These do little work for each event or command, and take half as long to compile at this level.
foreach(target tubewright_workbench tubewright_ui tubewright_window tubewright)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
endforeach()
