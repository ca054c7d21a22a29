# How a match is drawn and put into words, in play and on the My Bots page alike.
quartet_library(duel_art SOURCES arena_art.cpp help_art.cpp masonry.cpp match_wording.cpp scene.cpp
    LINKS duel_rules snakes_art)
