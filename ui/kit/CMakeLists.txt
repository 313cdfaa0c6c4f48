gridfire_library(ui_kit LINKS common resources Qt6::Widgets Qt6::Svg)

include(GNUInstallDirs)
file(RELATIVE_PATH speaker_folder ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBEXECDIR}/gridfire)
target_compile_definitions(ui_kit PRIVATE GRIDFIRE_INSTALLED_SPEAKER_FOLDER="${speaker_folder}")
