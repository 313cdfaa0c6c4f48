# What a Linux desktop needs to know of the game, and the Debian package.

set(data ${CMAKE_INSTALL_DATADIR})
install(TARGETS gridfire gridfire-cli)
if(TARGET gridfire-speaker)
    install(TARGETS gridfire-speaker DESTINATION ${CMAKE_INSTALL_LIBEXECDIR}/gridfire)
endif()
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${data}/doc/gridfire RENAME copyright)
install(FILES gridfire.desktop DESTINATION ${data}/applications)
install(FILES games.gridfire.Gridfire.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES mime.xml DESTINATION ${data}/mime/packages RENAME gridfire.xml)
install(FILES gridfire.6 gridfire-cli.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES ${PROJECT_SOURCE_DIR}/resources/art/icon.svg
    DESTINATION ${data}/icons/hicolor/scalable/apps RENAME gridfire.svg)
# File managers look for an icon named after the MIME type.
install(FILES ${PROJECT_SOURCE_DIR}/resources/art/icon.svg
    DESTINATION ${data}/icons/hicolor/scalable/mimetypes RENAME application-x-gridfire.svg)
foreach(size 48 128 256)
    install(FILES icons/${size}.png DESTINATION ${data}/icons/hicolor/${size}x${size}/apps RENAME gridfire.png)
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME gridfire)
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian.cmake)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
# Section "games" would put the programs in /usr/games, which is missing from the PATH of root and of containers.
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
