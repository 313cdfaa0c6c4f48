gridfire_tests(ui_sound_tests LINKS ui_kit)
