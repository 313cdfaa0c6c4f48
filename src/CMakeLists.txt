# From the bottom up: each links only what stands before it.
foreach(folder common record storage net control cli battleship war app)
    add_subdirectory(${folder})
endforeach()
