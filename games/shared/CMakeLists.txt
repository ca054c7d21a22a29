# What Snake and Duel have in common.
quartet_library(snakes_art
    SOURCES
        snakes/crash_art.cpp
        snakes/serpent.cpp
        snakes/serpent_emblem.cpp
        snakes/serpent_painter.cpp
    LINKS quartet_ui)

# For every game that reads level files.
find_path(UCHARDET_INCLUDE_DIR uchardet.h PATH_SUFFIXES uchardet REQUIRED)
find_library(UCHARDET_LIBRARY uchardet REQUIRED)
quartet_library(text_decoding SOURCES text/decoding.cpp LINKS quartet_core Qt6::Core)
target_include_directories(text_decoding SYSTEM PRIVATE ${UCHARDET_INCLUDE_DIR})
target_link_libraries(text_decoding PRIVATE ${UCHARDET_LIBRARY})
