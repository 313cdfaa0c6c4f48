gridfire_room(battleship_layouts HOT LINKS common)
# Otherwise GCC will not inline across functions in position-independent code, and runVectorised needs it to.
target_compile_options(battleship_layouts PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
