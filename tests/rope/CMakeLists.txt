tubewright_test(rope_tests FOLDERS . LIBRARIES tubewright_test_support tubewright_io)
