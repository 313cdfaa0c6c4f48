gridfire_library(storage_campaign PUBLIC storage_record storage_statistics)
file(GLOB missions CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/campaign/*.gridfire)
qt_add_resources(storage_campaign campaign PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${missions})
