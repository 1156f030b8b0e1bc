find_program(GLAD_PROGRAM glad REQUIRED)
set(glad ${CMAKE_CURRENT_BINARY_DIR}/glad)
add_custom_command(
    OUTPUT ${glad}/src/gl.c ${glad}/include/glad/gl.h
    COMMAND ${GLAD_PROGRAM} --quiet --reproducible --api gl:core=3.3
            --extensions GL_EXT_texture_filter_anisotropic,GL_KHR_debug --out-path ${glad} c
    COMMENT "Generating the OpenGL loader")
add_library(tubewright_glad ${glad}/src/gl.c ${glad}/include/glad/gl.h)
file(MAKE_DIRECTORY ${glad}/include)
target_include_directories(tubewright_glad SYSTEM PUBLIC ${glad}/include)

# Meshes and a camera in, pixels out.
add_library(tubewright_render)
tubewright_sources(tubewright_render .)
file(GLOB shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/*)
tubewright_embed(tubewright_render shaders ${shaders})
file(GLOB pictures CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/textures/swatches/*.png)
tubewright_embed(tubewright_render pictures ${PROJECT_SOURCE_DIR}/assets/textures/studio.hdr ${pictures})
target_link_libraries(tubewright_render PUBLIC tubewright_material tubewright_glad PRIVATE PkgConfig::stb)
