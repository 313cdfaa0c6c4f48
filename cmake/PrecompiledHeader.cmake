# Without a unity build, each source reads <QObject> anew, which is most of its compile time. Nearly every Qt
# header includes that one, so reading it in advance hides few missing includes.

option(GRIDFIRE_PRECOMPILE "Precompile <QObject>, for a build that is neither unity nor optimised" OFF)

if(GRIDFIRE_PRECOMPILE)
    file(CONFIGURE OUTPUT precompiled.cpp CONTENT "")
    add_library(precompiled OBJECT ${PROJECT_BINARY_DIR}/precompiled.cpp)
    target_link_libraries(precompiled PRIVATE Qt6::Core)
    target_precompile_headers(precompiled PRIVATE <QObject>)
endif()

function(gridfire_use_precompiled_header target)
    if(GRIDFIRE_PRECOMPILE)
        target_link_libraries(${target} PRIVATE Qt6::Core)
        target_precompile_headers(${target} REUSE_FROM precompiled)
        # The header is compiled as for a library, and a program's -fPIE would not match it.
        set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE OFF)
        target_compile_options(${target} PRIVATE -fPIC)
    endif()
endfunction()
