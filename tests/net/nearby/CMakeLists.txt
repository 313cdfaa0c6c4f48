find_package(Qt6 6.4 REQUIRED COMPONENTS DBus)
add_subdirectory(stand_in)
gridfire_tests(net_nearby_tests LINKS games test_avahi)
