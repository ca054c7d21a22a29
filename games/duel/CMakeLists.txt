quartet_library(duel_rules
    SOURCES rules/gallery.cpp rules/game.cpp rules/map.cpp rules/map_choice.cpp rules/rules.cpp
    LINKS quartet_core)

quartet_library(duel_ai
    SOURCES
        ai/bot.cpp
        ai/budget_tracker.cpp
        ai/easy_bot.cpp
        ai/endgame.cpp
        ai/evaluation.cpp
        ai/expert_search.cpp
        ai/opponents.cpp
        ai/plain_search.cpp
        ai/position.cpp
        ai/reachable_cells.cpp
        ai/review.cpp
        ai/searching_bot.cpp
        ai/style.cpp
        ai/territory.cpp
    LINKS duel_rules)

add_subdirectory(arena)
add_subdirectory(art)
add_subdirectory(cli)
add_subdirectory(ui)
add_subdirectory(workshop)
