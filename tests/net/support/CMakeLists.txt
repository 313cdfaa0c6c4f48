gridfire_library(test_net_support PUBLIC common control net storage_record Qt6::Network)
