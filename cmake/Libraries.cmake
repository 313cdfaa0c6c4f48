# Each folder is one static library. It sees the headers of the libraries that it links, and of their PUBLIC links.

# gridfire_library(<target> [QT] [HOT] [PUBLIC <target>...] [PRIVATE <target>...])
#   Builds the current folder's files, except main.cpp.
#   PUBLIC names what its headers include, and PRIVATE what only its sources do.
#   QT   runs moc and uic.
#   HOT  marks number-crunching code with no Qt in it: optimised harder, and optimised under the sanitizers too.
function(gridfire_library target)
    cmake_parse_arguments(library "QT;HOT" "" "PUBLIC;PRIVATE" ${ARGN})
    file(GLOB headers CONFIGURE_DEPENDS *.h)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp *.ui)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")

    add_library(${target} STATIC ${headers} ${sources})
    target_link_libraries(${target} PUBLIC ${library_PUBLIC} PRIVATE ${library_PRIVATE})
    _gridfire_publish_headers(${target} "${headers}")
    if(library_QT)
        set_target_properties(${target} PROPERTIES AUTOUIC ON)
        gridfire_run_moc(${target})
    endif()
    if(NOT library_HOT)
        gridfire_use_precompiled_header(${target})
    elseif(NOT MSVC)
        target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O3> $<$<CONFIG:Sanitize>:-O1>)
    endif()
endfunction()

# CMake compiles moc's output apart from a unity build, which reads all of Qt's headers a second time.
function(gridfire_run_moc target)
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    if(CMAKE_UNITY_BUILD AND NOT CMAKE_CONFIGURATION_TYPES)
        set(output ${target}_autogen/mocs_compilation.cpp)
        file(CONFIGURE OUTPUT ${target}_moc.cpp CONTENT "#include \"${output}\"\n")
        target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${target}_moc.cpp)
        set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/${output} PROPERTIES HEADER_FILE_ONLY ON)
    endif()
endfunction()

# Putting src/ on the include path would open every library to every other. Each library instead gets an include
# folder of its own, holding one-line headers that forward to the real ones.
function(_gridfire_publish_headers target headers)
    set(include_dir ${PROJECT_BINARY_DIR}/include/${target})
    foreach(header IN LISTS headers)
        file(RELATIVE_PATH name ${PROJECT_SOURCE_DIR} ${header})
        string(REGEX REPLACE "^(src|tests)/" "" name ${name})
        file(CONFIGURE OUTPUT ${include_dir}/${name} CONTENT "#include \"${header}\"\n")
    endforeach()
    target_include_directories(${target} PUBLIC ${include_dir})
endfunction()

# Adds those of the named subfolders that have a CMakeLists.txt; with no names, every one that has.
function(gridfire_add_subdirectories)
    set(patterns ${ARGN})
    if(NOT patterns)
        set(patterns *)
    endif()
    foreach(pattern IN LISTS patterns)
        file(GLOB lists CONFIGURE_DEPENDS ${pattern}/CMakeLists.txt)
        foreach(list IN LISTS lists)
            cmake_path(GET list PARENT_PATH folder)
            add_subdirectory(${folder})
        endforeach()
    endforeach()
endfunction()
