if(NOT GRIDFIRE_WINDOW)
    return()
endif()

gridfire_library(ui_test_support FOLDERS support LINKS test_support ui_shell)
gridfire_library(ui_test_player FOLDERS player LINKS ui_games ui_test_support)
gridfire_tests(window_tests WIDGETS FOLDERS . EXCEPT player support tiny_game ${need_avahi}
    LINKS test_stand_ins ui_games ui_test_player)
# A game that only the tests have. It links no other game, so the shared code cannot have needed one.
gridfire_tests(tiny_game_tests WIDGETS FOLDERS tiny_game LINKS ui_test_support)

add_test(NAME ui/app/fit_test_large_font COMMAND window_tests fit_test)
set_tests_properties(ui/app/fit_test_large_font PROPERTIES
    ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QT_FONT_DPI=192;QT_ENABLE_HIGHDPI_SCALING=0")
set_tests_properties(ui/app/fit_test_large_font ui/stress/monkey_test PROPERTIES LABELS soak)
if(GRIDFIRE_AVAHI)
    set_tests_properties(ui/network/friend_game_test PROPERTIES LABELS soak)
endif()

set(script ${PROJECT_SOURCE_DIR}/scripts/translations --lupdate $<TARGET_FILE:Qt6::lupdate>)
add_test(NAME ui/language/translations_complete COMMAND ${GRIDFIRE_PYTHON} ${script} check)
add_test(NAME ui/language/check_test
    COMMAND ${GRIDFIRE_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/language/check_test.py ${script})
