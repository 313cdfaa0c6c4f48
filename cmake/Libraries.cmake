# A library sees its own headers and those of the libraries below it, and no others.

# gridfire_library(<target> [PURE] [LIST] [FOLDERS <folder>...] [EXCEPT <folder>...] [LINKS <target>...])
#   Builds the files in and under the folders, or else the current one, but for main.cpp.
#   PURE  marks number-crunching code with no Qt in it: optimised harder, and under the sanitizers too.
#   LIST  marks a list of games. The libraries below it call it, so a program is handed its objects outright.
function(gridfire_library target)
    cmake_parse_arguments(library "PURE;LIST" "" "FOLDERS;EXCEPT;LINKS" ${ARGN})
    foreach(folder IN LISTS library_FOLDERS)
        list(APPEND patterns ${folder}/*.h ${folder}/*.cpp)
    endforeach()
    if(NOT patterns)
        set(patterns *.h *.cpp)
    endif()
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${patterns})
    list(FILTER files EXCLUDE REGEX "/main\\.cpp$")
    foreach(folder IN LISTS library_EXCEPT)
        list(FILTER files EXCLUDE REGEX "^${folder}/")
    endforeach()

    if(library_LIST)
        add_library(${target} OBJECT ${files})
        target_sources(${target} INTERFACE $<TARGET_OBJECTS:${target}>)
    else()
        add_library(${target} STATIC ${files})
    endif()
    target_link_libraries(${target} PUBLIC ${library_LINKS})
    _gridfire_publish_headers(${target} "${files}")

    

    if(NOT library_PURE)
        gridfire_run_moc(${target})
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
function(_gridfire_publish_headers target files)
    set(include_dir ${PROJECT_BINARY_DIR}/include/${target})
    list(FILTER files INCLUDE REGEX "\\.h$")
    foreach(header IN LISTS files)
        cmake_path(ABSOLUTE_PATH header)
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
