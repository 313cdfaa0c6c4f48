gridfire_library(test_support LINKS common Qt6::Test)
