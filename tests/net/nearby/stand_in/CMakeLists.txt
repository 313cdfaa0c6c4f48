find_package(Qt6 6.4 REQUIRED COMPONENTS DBus)
gridfire_library(test_avahi LINKS Qt6::DBus Qt6::Test)
