# Each gridfire_XX.ts is compiled in as ":/translations/gridfire_XX.qm". scripts/translations maintains them.
file(GLOB catalogues CONFIGURE_DEPENDS *.ts)
add_library(translations OBJECT)
target_link_libraries(translations PRIVATE Qt6::Core)
qt_add_lrelease(translations TS_FILES ${catalogues} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(translations translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
# Nothing refers to the objects by name, so a program has to be handed them outright.
target_link_libraries(translations INTERFACE $<TARGET_OBJECTS:translations>)
