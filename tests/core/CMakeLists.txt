tubewright_test(core_tests FOLDERS . LIBRARIES tubewright_test_support)
