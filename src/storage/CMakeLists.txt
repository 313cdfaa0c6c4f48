gridfire_library(storage LINKS record Qt6::Concurrent)
