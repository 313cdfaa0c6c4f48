# What comes before and after a game: the start page, the new-game dialogs and the result card.
gridfire_tests(ui_start_and_end_tests WIDGETS
    LINKS ui_games ui_test_support)
