find_package(CLI11 REQUIRED)

add_executable(tubewright)
tubewright_sources(tubewright .)
target_compile_definitions(tubewright PRIVATE TUBEWRIGHT_VERSION="${PROJECT_VERSION}")
target_link_libraries(tubewright PRIVATE tubewright_io tubewright_picture tubewright_window CLI11::CLI11)

# The option parser runs once, and optimising its templates would take longer than any other file.
set_source_files_properties(arguments.cpp PROPERTIES COMPILE_OPTIONS -O1)
