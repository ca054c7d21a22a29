# What Snake and Duel have in common.
quartet_library(snakes_art
    SOURCES
        snakes/crash_art.cpp
        snakes/serpent.cpp
        snakes/serpent_painter.cpp
    LINKS quartet_ui)
