gridfire_library(cli
    PUBLIC battleship battleship_ai common storage_record Qt6::Core
    PRIVATE control net net_knavalbattle storage_campaign storage_disk war war_ai)

add_executable(gridfire-cli main.cpp)
target_link_libraries(gridfire-cli PRIVATE cli)
