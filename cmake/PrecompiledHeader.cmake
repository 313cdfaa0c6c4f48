# gridfire_precompile(<name> <header> LINKS <target>...)
#   Compiles the header once, for the targets that gridfire_use_precompiled() gives it to.
function(gridfire_precompile name header)
    cmake_parse_arguments(precompiled "" "" "LINKS" ${ARGN})
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
    add_library(${name} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
    target_link_libraries(${name} PUBLIC ${precompiled_LINKS})
    target_precompile_headers(${name} PRIVATE ${header})
endfunction()

function(gridfire_use_precompiled target name)
    get_target_property(links ${name} LINK_LIBRARIES)
    target_link_libraries(${target} PRIVATE ${links})
    target_precompile_headers(${target} REUSE_FROM ${name})
    # The header is compiled as for a library, and a program's -fPIE would not match it.
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE OFF)
    target_compile_options(${target} PRIVATE ${CMAKE_CXX_COMPILE_OPTIONS_PIC})
endfunction()

gridfire_precompile(precompiled ${CMAKE_CURRENT_LIST_DIR}/precompiled.h LINKS Qt6::Core)
set(GRIDFIRE_PRECOMPILED precompiled) # The one that gridfire_library() uses.
