if(NOT GRIDFIRE_AVAHI)
    return()
endif()
gridfire_tests(ui_network_tests WIDGETS
    LINKS test_avahi test_knavalbattle test_net_support ui_games ui_test_player ui_test_support)
