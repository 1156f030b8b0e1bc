find_package(CLI11 REQUIRED)

add_executable(tubewright)
tubewright_sources(tubewright .)
target_compile_definitions(tubewright PRIVATE TUBEWRIGHT_VERSION="${PROJECT_VERSION}")
target_link_libraries(tubewright PRIVATE tubewright_io tubewright_picture tubewright_window CLI11::CLI11)
# Debian's C++ runtime is older than GCC 16's, so the program carries its own, and runs where no compiler is installed.
target_link_options(tubewright PRIVATE -static-libstdc++ -static-libgcc)
