gridfire_library(net QT PUBLIC battleship common storage_record war Qt6::Core Qt6::Network)
gridfire_add_subdirectories()
