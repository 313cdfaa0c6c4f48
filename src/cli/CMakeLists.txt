gridfire_library(cli LINKS control)
