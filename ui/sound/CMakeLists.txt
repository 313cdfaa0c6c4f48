add_subdirectory(speaker)
gridfire_library(ui_sound QT PUBLIC speaker ui_settings ui_widgets PRIVATE common)

include(GNUInstallDirs)
file(RELATIVE_PATH speaker_folder ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBEXECDIR}/gridfire)
target_compile_definitions(ui_sound PRIVATE GRIDFIRE_INSTALLED_SPEAKER_FOLDER="${speaker_folder}")
