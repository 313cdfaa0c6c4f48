gridfire_library(record LINKS common Qt6::Core PkgConfig::sodium)
