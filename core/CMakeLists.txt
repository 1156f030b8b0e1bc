find_package(glm REQUIRED)
find_package(fmt REQUIRED)
find_package(Threads REQUIRED)

# Nodes in, mesh out.
add_library(tubewright_sweep)
tubewright_sources(tubewright_sweep ${tubewright_sweep_folders})
# Lets loops that compare floats be vectorised. It changes no result.
target_compile_options(tubewright_sweep PRIVATE -fno-trapping-math)
target_include_directories(tubewright_sweep PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/tubewright>)
target_compile_features(tubewright_sweep PUBLIC cxx_std_23)
target_link_libraries(tubewright_sweep PUBLIC glm::glm fmt::fmt)

# Documents, and the meshes and problems that follow from them.
add_library(tubewright_core)
tubewright_sources(tubewright_core ${tubewright_core_folders})
set(stock_tables steel-pipe metric-steel-pipe copper-tube emt metric-tube inch-tube)
list(TRANSFORM stock_tables REPLACE .+ ${PROJECT_SOURCE_DIR}/assets/stock/\\0.csv)
tubewright_embed(tubewright_core stock_tables ${stock_tables})
target_link_libraries(tubewright_core PUBLIC tubewright_sweep Threads::Threads)

foreach(name sweep core)
    # So that they can go into a plug-in. Calls within them are still inlined.
    set_target_properties(tubewright_${name} PROPERTIES EXPORT_NAME ${name} POSITION_INDEPENDENT_CODE ON)
    target_compile_options(tubewright_${name} PRIVATE -fno-semantic-interposition)
    add_library(tubewright::${name} ALIAS tubewright_${name})
endforeach()

if(TUBEWRIGHT_APP OR TUBEWRIGHT_FILES)
    add_subdirectory(material)
    add_subdirectory(io)
    add_library(tubewright::io ALIAS tubewright_io)
endif()
