gridfire_tests(ui_app_tests WIDGETS LINKS ui_games ui_test_player)

add_test(NAME ui/app/fit_test_large_font COMMAND ui_app_tests fit_test)
set_tests_properties(ui/app/fit_test_large_font PROPERTIES
    ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QT_FONT_DPI=192;QT_ENABLE_HIGHDPI_SCALING=0")
