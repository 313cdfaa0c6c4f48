gridfire_library(war HOT PUBLIC common)
gridfire_add_subdirectories()
