quartet_library(sokoban_generator
    SOURCES design.cpp generator.cpp measure.cpp puzzle.cpp search.cpp
    LINKS sokoban_rules)
