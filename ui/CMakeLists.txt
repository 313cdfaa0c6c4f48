# From the bottom up: each links only what stands before it.
foreach(folder kit board opponents friends shell battleship war app speaker)
    add_subdirectory(${folder})
endforeach()
