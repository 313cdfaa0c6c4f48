# Each library links only what stands above it here, and so can include nothing else.

gridfire_library(common PURE FOLDERS common)
gridfire_library(battleship_core PURE FOLDERS battleship/rules battleship/ai LINKS common)
# Otherwise GCC will not inline across functions in position-independent code, and runVectorised needs it to.
target_compile_options(battleship_core PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
gridfire_library(war_core PURE FOLDERS war/rules war/ai LINKS common)
# Its work is branches, which more optimisation makes no faster.
target_compile_options(war_core PRIVATE $<$<CXX_COMPILER_ID:GNU>:-O1 -fno-semantic-interposition>)
gridfire_library(puzzle_core PURE FOLDERS puzzle/rules puzzle/ai LINKS common)
set(daily_puzzles ${PROJECT_SOURCE_DIR}/resources/puzzles/daily.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${daily_puzzles})
file(STRINGS ${daily_puzzles} codes)
list(JOIN codes "\",\n\"" codes)
file(CONFIGURE OUTPUT generated/daily_table.inc CONTENT "\"${codes}\"\n")
target_include_directories(puzzle_core PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
if(GRIDFIRE_CORES_ONLY)
    return()
endif()

gridfire_library(record FOLDERS record LINKS common Qt6::Core PkgConfig::sodium)
target_link_libraries(record PRIVATE nlohmann_json::nlohmann_json ZLIB::ZLIB)
gridfire_library(storage FOLDERS storage LINKS record Qt6::Concurrent)
gridfire_library(net FOLDERS net LINKS record Qt6::Network)
target_link_libraries(net PRIVATE PkgConfig::secp256k1 Qt6::WebSockets)
if(GRIDFIRE_AVAHI)
    find_package(Qt6 6.4 REQUIRED COMPONENTS DBus)
    target_link_libraries(net PRIVATE Qt6::DBus)
    target_compile_definitions(net PRIVATE GRIDFIRE_AVAHI)
endif()
gridfire_library(control FOLDERS control LINKS net storage)
gridfire_library(cli FOLDERS cli LINKS control)

gridfire_library(battleship FOLDERS battleship EXCEPT battleship/rules battleship/ai LINKS battleship_core cli)

gridfire_library(war FOLDERS war EXCEPT war/rules war/ai LINKS cli war_core)
file(GLOB_RECURSE maps CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*.gridfire)
qt_add_resources(war maps PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${maps})

gridfire_library(puzzle FOLDERS puzzle EXCEPT puzzle/rules puzzle/ai LINKS cli puzzle_core)

gridfire_library(games LIST FOLDERS app LINKS battleship puzzle war)

add_executable(gridfire-cli app/main.cpp)
target_link_libraries(gridfire-cli PRIVATE games)
gridfire_use_precompiled(gridfire-cli)
