gridfire_library(common PURE)
