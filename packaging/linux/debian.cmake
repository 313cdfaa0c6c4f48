# CPack runs this between staging the files and packing them, to add what Debian's policy asks for.

if(NOT CPACK_GENERATOR STREQUAL "DEB")
    return()
endif()
set(usr ${CPACK_TEMPORARY_DIRECTORY}/usr)

string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${usr}/share/doc/gridfire/changelog "gridfire (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
    "  * Package version ${CPACK_PACKAGE_VERSION}.\n\n -- ${CPACK_PACKAGE_CONTACT}  ${now}\n")
file(GLOB manuals ${usr}/share/man/man6/*)
execute_process(COMMAND gzip -9n ${usr}/share/doc/gridfire/changelog ${manuals} COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND chmod -R u=rwX,go=rX ${usr} COMMAND_ERROR_IS_FATAL ANY)

# CPack's own scan would make the game depend on Qt Multimedia, which only the speaker needs.
set(scratch ${CPACK_TOPLEVEL_DIRECTORY}/shlibdeps)
file(WRITE ${scratch}/debian/control "")
file(GLOB programs ${usr}/bin/*)
file(GLOB speaker ${usr}/libexec/gridfire/*)
execute_process(COMMAND dpkg-shlibdeps -O --warnings=0 -dDepends ${programs} -dRecommends ${speaker}
    WORKING_DIRECTORY ${scratch} OUTPUT_VARIABLE linked COMMAND_ERROR_IS_FATAL ANY)

# These are loaded at run time, so no scan finds them. The X11 plugin comes with libqt6gui6, and the TLS
# plugin and OpenSSL with libqt6network6.
set(loaded_DEPENDS "qt6-translations-l10n, hicolor-icon-theme")
set(loaded_RECOMMENDS "qt6-wayland")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS avahi-daemon)
foreach(field Depends Recommends)
    string(TOUPPER ${field} name)
    set(CPACK_DEBIAN_PACKAGE_${name} "${loaded_${name}}")
    if(linked MATCHES "shlibs:${field}=([^\n]+)")
        string(PREPEND CPACK_DEBIAN_PACKAGE_${name} "${CMAKE_MATCH_1}, ")
    endif()
endforeach()
