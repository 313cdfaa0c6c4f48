# The Windows installer: the programs, Qt, OpenSSL and the other libraries, the file type and the link scheme.

set(icon ${CMAKE_CURRENT_LIST_DIR}/gridfire.ico)
configure_file(${CMAKE_CURRENT_LIST_DIR}/gridfire.rc.in gridfire.rc @ONLY)
target_sources(gridfire PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/gridfire.rc)

install(TARGETS gridfire ${other_programs} DESTINATION bin)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION . RENAME LICENSE.txt)
list(TRANSFORM other_programs REPLACE ".+" "bin/\\0.exe")
gridfire_deploy_qt(bin/gridfire.exe ${other_programs})

# Qt loads OpenSSL at run time, so no tool finds it; and Windows' own TLS has no pre-shared keys.
foreach(name ssl crypto)
    find_file(GRIDFIRE_${name}_DLL lib${name}-3-x64.dll PATHS ENV PATH PATH_SUFFIXES bin REQUIRED)
    install(FILES ${GRIDFIRE_${name}_DLL} DESTINATION bin)
endforeach()
install(SCRIPT ${CMAKE_CURRENT_LIST_DIR}/other_libraries.cmake)

set(CPACK_GENERATOR NSIS)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_INSTALL_DIRECTORY Gridfire)
set(CPACK_PACKAGE_EXECUTABLES gridfire Gridfire)
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_NSIS_MUI_ICON ${icon})
set(CPACK_NSIS_MUI_UNIICON ${icon})
set(CPACK_NSIS_INSTALLED_ICON_NAME [[bin\gridfire.exe]])
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)
file(READ ${CMAKE_CURRENT_LIST_DIR}/register.nsh CPACK_NSIS_EXTRA_INSTALL_COMMANDS)
file(READ ${CMAKE_CURRENT_LIST_DIR}/unregister.nsh CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS)
