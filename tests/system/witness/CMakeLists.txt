add_library(witness MODULE witness.cpp)
target_link_libraries(witness PRIVATE ui_test_player)
gridfire_use_precompiled(witness)
set_target_properties(witness PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/plugins/generic)
