# Each library links only what stands above it here or in src/, and so can include nothing else.

gridfire_library(ui_kit FOLDERS kit board LINKS common resources Qt6::Concurrent Qt6::Svg Qt6::Widgets)
gridfire_library(ui_shell FOLDERS shell friends opponents LINKS cli translations ui_kit)

gridfire_library(ui_battleship FOLDERS battleship LINKS battleship ui_shell)
gridfire_library(ui_puzzle FOLDERS puzzle LINKS puzzle Qt6::PrintSupport ui_shell)
gridfire_library(ui_war FOLDERS war LINKS ui_shell war)

# The names of the drawings, so that a unit or a terrain that lacks one does not compile.
file(GLOB drawings CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/resources/art ${PROJECT_SOURCE_DIR}/resources/art/war/*.svg)
list(TRANSFORM drawings REPLACE "(.*)\\.svg" "\"\\1\",")
list(JOIN drawings "\n" drawings)
file(CONFIGURE OUTPUT generated/war_drawings.inc CONTENT "${drawings}\n")
target_include_directories(ui_war PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)

gridfire_library(ui_games LIST FOLDERS app LINKS games ui_battleship ui_puzzle ui_war)

add_executable(gridfire WIN32 app/main.cpp)
target_link_libraries(gridfire PRIVATE ui_games)
gridfire_use_precompiled(gridfire)

include(GNUInstallDirs)
file(RELATIVE_PATH speaker_folder ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBEXECDIR}/gridfire)
target_compile_definitions(ui_kit PRIVATE GRIDFIRE_INSTALLED_SPEAKER_FOLDER="${speaker_folder}")
add_subdirectory(speaker)
