# What comes before and after a game: the start page, the new-game dialogs and the result card.
gridfire_tests(ui_start_and_end_tests WIDGETS
    LINKS storage_disk ui_battleship ui_opponents ui_replay ui_result ui_test_support)
