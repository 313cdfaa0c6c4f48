gridfire_library(test_support PUBLIC common Qt6::Test)
