gridfire_library(storage_record PUBLIC battleship common war Qt6::Core)
