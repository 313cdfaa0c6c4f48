# Everything in the subfolders is compiled in under its own path: ":/art/battleship/sea.svg".
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.svg *.wav)
add_library(resources OBJECT)
target_link_libraries(resources PRIVATE Qt6::Core)
qt_add_resources(resources gridfire PREFIX / FILES ${files})
# Nothing refers to the objects by name, so a program has to be handed them outright.
target_link_libraries(resources INTERFACE $<TARGET_OBJECTS:resources>)
