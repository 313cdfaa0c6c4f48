gridfire_library(test_knavalbattle LINKS games Qt6::Network)
