gridfire_library(net_knavalbattle_wire PUBLIC battleship common Qt6::Core PRIVATE storage_record)
