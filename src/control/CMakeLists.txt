gridfire_library(control QT
    PUBLIC battleship battleship_ai common net storage_disk storage_record storage_statistics war war_ai Qt6::Core)
