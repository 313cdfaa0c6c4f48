if(GRIDFIRE_WINDOW)
    gridfire_add_subdirectories()
endif()
