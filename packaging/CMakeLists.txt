include(GNUInstallDirs)

set(CPACK_PACKAGE_NAME Gridfire)
set(CPACK_PACKAGE_VENDOR "The Gridfire authors")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/package)
set(CPACK_PACKAGE_CONTACT "The Gridfire authors <authors@gridfire.example>" CACHE STRING
    "Who answers for the package, as NAME <ADDRESS>")
set(CPACK_PACKAGE_DESCRIPTION "\
Three games on a grid. Battleship has Russian, classic and house rules; State
of War is a short game of tactics under fog of war; and there is a Battleship
puzzle for every day. Games are saved after every move, and can be replayed
and reviewed.

The package also holds gridfire-cli, which offers the same rules and opponents
to scripts.")

# Has Qt's deployment tool bring Qt to the installed programs. Their paths are relative to the prefix.
function(gridfire_deploy_qt program)
    set(script ${CMAKE_CURRENT_BINARY_DIR}/deploy_qt.cmake)
    file(GENERATE OUTPUT ${script} CONTENT "include(\"${QT_DEPLOY_SUPPORT}\")
qt_deploy_runtime_dependencies(EXECUTABLE ${program} ADDITIONAL_EXECUTABLES ${ARGN} GENERATE_QT_CONF)\n")
    install(SCRIPT ${script})
endfunction()

set(other_programs gridfire-cli)
if(TARGET gridfire-speaker)
    list(APPEND other_programs gridfire-speaker)
endif()

if(WIN32)
    include(windows/install.cmake)
elseif(APPLE)
    include(macos/install.cmake)
else()
    include(linux/install.cmake)
endif()
include(CPack)
