find_package(Qt6 6.4 REQUIRED COMPONENTS DBus)
gridfire_library(net_nearby QT PUBLIC storage_record Qt6::DBus PRIVATE common Qt6::Network)
