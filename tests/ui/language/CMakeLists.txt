gridfire_tests(ui_language_tests WIDGETS LINKS ui_games ui_test_player)

find_package(Python3 3.10 COMPONENTS Interpreter)
if(Python3_Interpreter_FOUND)
    set(script ${PROJECT_SOURCE_DIR}/scripts/translations --lupdate $<TARGET_FILE:Qt6::lupdate>)
    add_test(NAME ui/language/translations_complete COMMAND Python3::Interpreter ${script} check)
    add_test(NAME ui/language/check_test
        COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/check_test.py ${script})
endif()
