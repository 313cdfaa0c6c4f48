add_executable(odds_benchmark odds_benchmark.cpp)
target_link_libraries(odds_benchmark PRIVATE battleship_core benchmark::benchmark)

add_executable(admiral_benchmark admiral_benchmark.cpp games.cpp habitual_fleets.cpp learning.cpp
    openings.cpp placing.cpp shooting.cpp)
target_link_libraries(admiral_benchmark PRIVATE battleship_core)
