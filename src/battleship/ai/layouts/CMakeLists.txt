gridfire_library(battleship_layouts HOT PUBLIC common)
