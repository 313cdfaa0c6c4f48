gridfire_library(net LINKS record Qt6::Network Qt6::DBus)
