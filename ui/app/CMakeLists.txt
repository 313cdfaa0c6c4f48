gridfire_library(ui_app QT
    PUBLIC battleship battleship_ai common control storage_record storage_statistics ui_accessibility
        ui_network ui_opponents ui_settings ui_sound ui_widgets
    PRIVATE net_knavalbattle storage_campaign storage_disk ui_battleship ui_board ui_campaign ui_history ui_replay ui_result ui_theme ui_war
        ui_war_field ui_war_presenter ui_war_words ui_waters war Qt6::Svg translations)

add_executable(gridfire WIN32 main.cpp)
target_link_libraries(gridfire PRIVATE ui_app ui_board ui_theme Qt6::Svg)
