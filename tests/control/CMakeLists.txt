gridfire_tests(control_tests LINKS control)
