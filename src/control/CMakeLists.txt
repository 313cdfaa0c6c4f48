gridfire_library(control LINKS net storage)
