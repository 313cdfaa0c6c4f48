# The macOS bundle, on a disk image. Info.plist declares the file type and the link scheme.

set_target_properties(gridfire PROPERTIES
    MACOSX_BUNDLE ON OUTPUT_NAME Gridfire MACOSX_BUNDLE_INFO_PLIST ${CMAKE_CURRENT_LIST_DIR}/Info.plist.in
    MACOSX_BUNDLE_BUNDLE_VERSION ${PROJECT_VERSION})

# Apple's own TLS has no pre-shared keys. Qt may load OpenSSL only at run time; linked, it is deployed too.
find_package(OpenSSL 3 REQUIRED)
target_link_options(gridfire PRIVATE LINKER:-needed_library,${OPENSSL_SSL_LIBRARY})

set(contents Gridfire.app/Contents)
install(TARGETS gridfire BUNDLE DESTINATION .)
install(TARGETS ${other_programs} DESTINATION ${contents}/MacOS)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/gridfire.icns ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${contents}/Resources)
list(TRANSFORM other_programs PREPEND ${contents}/MacOS/)
gridfire_deploy_qt(Gridfire.app ${other_programs})
# Deploying edits the libraries, and Apple's processors run nothing whose signature is stale.
install(CODE [[execute_process(COMMAND codesign --force --deep --sign - "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/Gridfire.app"
    COMMAND_ERROR_IS_FATAL ANY)]])

set(CPACK_GENERATOR DragNDrop)
