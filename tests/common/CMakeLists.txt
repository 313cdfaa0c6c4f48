gridfire_tests(common_tests LINKS common)

