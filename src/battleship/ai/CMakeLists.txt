add_subdirectory(layouts)
gridfire_library(battleship_ai HOT PUBLIC battleship battleship_layouts common)

# Otherwise GCC will not inline across functions in position-independent code, and runVectorised needs it to.
foreach(library battleship_layouts battleship_ai)
    target_compile_options(${library} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
endforeach()
