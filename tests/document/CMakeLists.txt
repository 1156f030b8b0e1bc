tubewright_test(document_tests FOLDERS . LIBRARIES tubewright_test_support)
