if(NOT TARGET tubewright)
    return()
endif()

# These drive the real window with xdotool. Each starts an X server of its own.
tubewright_test(gui_tests FOLDERS . LIBRARIES tubewright_io)
target_compile_definitions(gui_tests PRIVATE PROGRAM="$<TARGET_FILE:tubewright>")
add_dependencies(gui_tests tubewright)
