quartet_library(quartet_catalogue SOURCES catalogue.cpp LINKS quartet_core)
quartet_library(quartet_storage_catalogue
    SOURCES storage_catalogue.cpp version1/database_upgrade.cpp version1/replay_upgrade.cpp
    LINKS duel_arena snake_levels sokoban_levels)
quartet_library(quartet_cli_catalogue SOURCES cli_catalogue.cpp daily_catalogue.cpp
    LINKS quartet_cli sokoban_levels)
quartet_library(quartet_ui_catalogue SOURCES ui_catalogue.cpp LINKS quartet_ui)
quartet_library(quartet_medal_catalogue SOURCES medal_catalogue.cpp LINKS quartet_ui)

add_subdirectory(shared)
foreach(game snake duel fish sokoban)
    add_subdirectory(${game})
    target_link_libraries(quartet_catalogue PUBLIC ${game}_rules)
    target_link_libraries(quartet_cli_catalogue PUBLIC ${game}_cli)
    target_link_libraries(quartet_ui_catalogue PUBLIC ${game}_ui)
    target_link_libraries(quartet_medal_catalogue PUBLIC ${game}_medals)
endforeach()
