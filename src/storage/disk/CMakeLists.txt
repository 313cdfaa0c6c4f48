gridfire_library(storage_disk QT PUBLIC common storage_record storage_statistics Qt6::Core)
