gridfire_library(battleship_core PURE FOLDERS rules ai LINKS common)
gridfire_library(battleship EXCEPT rules ai LINKS battleship_core cli)

# Otherwise GCC will not inline across functions in position-independent code, and runVectorised needs it to.
target_compile_options(battleship_core PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
