# How a match is drawn and put into words, in play and on the My Bots page alike.
quartet_library(duel_art
    SOURCES arena_art.cpp help_art.cpp masonry.cpp match_wording.cpp move_marks.cpp opponent_art.cpp
        scene.cpp
    LINKS duel_ai snakes_art)
