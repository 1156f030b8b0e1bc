if(NOT TARGET tubewright_ui)
    return()
endif()

tubewright_test(editor_tests FOLDERS . LIBRARIES tubewright_ui tubewright_test_support)
target_compile_definitions(editor_tests PRIVATE EXAMPLES="${PROJECT_SOURCE_DIR}/assets/examples")
