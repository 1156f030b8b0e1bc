# What `cmake --install` copies, and the two Debian packages that `cpack` makes of it.

include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/tubewright)
install(TARGETS tubewright_sweep tubewright_core EXPORT tubewright COMPONENT library)
install(EXPORT tubewright NAMESPACE tubewright:: FILE tubewright-targets.cmake DESTINATION ${package_folder}
    COMPONENT library)
foreach(folder IN LISTS tubewright_sweep_folders tubewright_core_folders)
    install(DIRECTORY core/${folder} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/tubewright/core COMPONENT library
        FILES_MATCHING PATTERN *.hpp)
endforeach()
write_basic_package_version_file(tubewright-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES cmake/tubewright-config.cmake ${PROJECT_BINARY_DIR}/tubewright-config-version.cmake
    DESTINATION ${package_folder} COMPONENT library)

if(NOT TUBEWRIGHT_APP)
    return()
endif()

# Shaders, textures, fonts, stock sizes and examples are inside the program.
set(share ${CMAKE_INSTALL_DATADIR})
install(TARGETS tubewright COMPONENT program)
install(FILES assets/desktop/tubewright.desktop DESTINATION ${share}/applications COMPONENT program)
install(FILES assets/desktop/tubewright.xml DESTINATION ${share}/mime/packages COMPONENT program)
install(FILES assets/desktop/tubewright.svg DESTINATION ${share}/icons/hicolor/scalable/apps COMPONENT program)
install(DIRECTORY assets/examples DESTINATION ${share}/tubewright COMPONENT program)
install(FILES README.md CHANGELOG.md NOTICES.md TYPE DOC COMPONENT program)
install(DIRECTORY docs TYPE DOC COMPONENT program)
install(DIRECTORY assets/textures/swatches DESTINATION ${CMAKE_INSTALL_DOCDIR}/assets/textures COMPONENT program)

# The full notices of what is compiled in are those of the packages that it came from.
foreach(package libimgui-dev python3-glad libglm-dev libstb-dev nlohmann-json3-dev libcli11-dev
        libfmt-dev libutfcpp-dev fonts-inter fonts-font-awesome)
    set(notice /usr/share/doc/${package}/copyright)
    if(EXISTS ${notice})
        file(REAL_PATH ${notice} notice)
        install(FILES ${notice} RENAME ${package}.txt DESTINATION ${CMAKE_INSTALL_DOCDIR}/licences COMPONENT program)
    else()
        message(WARNING "There is no ${notice}, so an install will lack that licence. See NOTICES.md.")
    endif()
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Tubewright project")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_NAME tubewright)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PROGRAM_DESCRIPTION "Click a path, see the textured pipe or rope, and export a mesh or a bend sheet.")
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SHLIBDEPS ON)
# These are loaded as the program runs, so dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PROGRAM_PACKAGE_DEPENDS "libgl1, libegl1, libgl1-mesa-dri, fonts-droid-fallback")
set(CPACK_DEBIAN_PROGRAM_PACKAGE_RECOMMENDS "shared-mime-info, hicolor-icon-theme")
set(CPACK_DEBIAN_LIBRARY_PACKAGE_NAME libtubewright-dev)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_LIBRARY_DESCRIPTION "Headers and static libraries that sweep a list of points into a tube mesh.")
set(CPACK_DEBIAN_LIBRARY_PACKAGE_DEPENDS "libglm-dev, libfmt-dev")
include(CPack)
