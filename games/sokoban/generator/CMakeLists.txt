quartet_library(sokoban_generator SOURCES measure.cpp LINKS sokoban_rules)
