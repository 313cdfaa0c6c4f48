gridfire_library(battleship HOT PUBLIC common)
gridfire_add_subdirectories()
