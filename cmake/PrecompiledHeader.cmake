# precompiled.h is compiled once, for the targets that gridfire_use_precompiled() gives it to.

file(CONFIGURE OUTPUT precompiled.cpp CONTENT "")
add_library(precompiled OBJECT ${CMAKE_CURRENT_BINARY_DIR}/precompiled.cpp)
target_link_libraries(precompiled PRIVATE Qt6::Core)
target_precompile_headers(precompiled PRIVATE ${CMAKE_CURRENT_LIST_DIR}/precompiled.h)

function(gridfire_use_precompiled target)
    target_link_libraries(${target} PRIVATE Qt6::Core)
    target_precompile_headers(${target} REUSE_FROM precompiled)
    # The header is compiled as for a library, and a program's -fPIE would not match it.
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE OFF)
    target_compile_options(${target} PRIVATE ${CMAKE_CXX_COMPILE_OPTIONS_PIC})
endfunction()
