quartet_library(duel_rules SOURCES rules/game.cpp rules/map.cpp rules/rules.cpp LINKS quartet_core)
quartet_library(duel_bots
    SOURCES bots/allowance.cpp bots/bot.cpp bots/easy_bot.cpp bots/endgame.cpp bots/evaluation.cpp
        bots/expert_search.cpp bots/plain_search.cpp bots/position.cpp bots/room.cpp
        bots/searching_bot.cpp bots/territory.cpp
    LINKS duel_rules)

add_subdirectory(arena)
add_subdirectory(art)
add_subdirectory(cli)
add_subdirectory(ui)
add_subdirectory(workshop)
