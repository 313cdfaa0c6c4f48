gridfire_tests(war_ai_tests LINKS war_core)
