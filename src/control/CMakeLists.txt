gridfire_library(control QT
    PUBLIC battleship battleship_ai common storage_disk storage_record war Qt6::Core
    PRIVATE storage_statistics war_ai)
