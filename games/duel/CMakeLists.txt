quartet_library(duel_rules SOURCES rules/game.cpp rules/map.cpp rules/rules.cpp LINKS quartet_core)
quartet_library(duel_bots SOURCES bots/bot.cpp LINKS duel_rules)

add_subdirectory(arena)
add_subdirectory(cli)
add_subdirectory(ui)
add_subdirectory(workshop)
