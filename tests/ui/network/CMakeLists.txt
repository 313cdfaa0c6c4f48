gridfire_tests(ui_network_tests WIDGETS
    LINKS storage_disk test_avahi test_knavalbattle test_net_support
        ui_history ui_replay ui_result ui_test_player ui_test_support)
