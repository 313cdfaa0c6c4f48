gridfire_library(common HOT)
