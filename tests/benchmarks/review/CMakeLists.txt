add_executable(review_benchmark review_benchmark.cpp)
target_link_libraries(review_benchmark PRIVATE ui_games benchmark::benchmark)
target_compile_definitions(review_benchmark PRIVATE GRIDFIRE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_executable(rating_benchmark rating_benchmark.cpp ../odds/games.cpp)
target_link_libraries(rating_benchmark PRIVATE battleship_core)
