gridfire_library(ui_test_support PUBLIC test_support ui_app ui_board PRIVATE ui_theme ui_widgets)
