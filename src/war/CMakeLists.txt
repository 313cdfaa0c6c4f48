gridfire_library(war_core PURE FOLDERS rules ai LINKS common)
gridfire_library(war EXCEPT rules ai LINKS war_core cli)

file(GLOB missions CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/campaign/*.gridfire)
qt_add_resources(war campaign PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${missions})
