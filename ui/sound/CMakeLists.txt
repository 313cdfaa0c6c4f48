add_subdirectory(speaker)
gridfire_room(ui_sound QT LINKS ui_kit speaker)

include(GNUInstallDirs)
file(RELATIVE_PATH speaker_folder ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBEXECDIR}/gridfire)
target_compile_definitions(ui_sound PRIVATE GRIDFIRE_INSTALLED_SPEAKER_FOLDER="${speaker_folder}")
