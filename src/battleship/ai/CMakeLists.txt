add_subdirectory(layouts)
gridfire_room(battleship_ai HOT LINKS battleship battleship_layouts)

# Otherwise GCC will not inline across functions in position-independent code, and runVectorised needs it to.
foreach(room battleship_layouts battleship_ai)
    target_compile_options(${room} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
endforeach()
