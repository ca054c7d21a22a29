quartet_library(duel_rules
    SOURCES rules/gallery.cpp rules/game.cpp rules/map.cpp rules/map_choice.cpp rules/rules.cpp
    LINKS quartet_core)

quartet_library(duel_ai
    SOURCES
        ai/alpha_beta_search.cpp
        ai/bot.cpp
        ai/budget_tracker.cpp
        ai/daily.cpp
        ai/easy_bot.cpp
        ai/endgame.cpp
        ai/evaluation.cpp
        ai/expert_bot.cpp
        ai/features.cpp
        ai/game_tree.cpp
        ai/network.cpp
        ai/opponents.cpp
        ai/position.cpp
        ai/reachable_cells.cpp
        ai/review.cpp
        ai/searching_bot.cpp
        ai/style.cpp
        ai/territory.cpp
        ai/trained_network.cpp
        ai/walks.cpp
    LINKS duel_rules)
# Nothing reads errno, and without it square roots are taken several at a time.
target_compile_options(duel_ai PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-fno-math-errno>)

quartet_library(duel_medals SOURCES medals/feats.cpp medals/medals.cpp LINKS duel_art)

add_subdirectory(arena)
add_subdirectory(art)
add_subdirectory(cli)
add_subdirectory(ui)
add_subdirectory(workshop)
