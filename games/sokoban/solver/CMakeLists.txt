find_package(Threads REQUIRED)
quartet_library(sokoban_solver SOURCES solver.cpp LINKS sokoban_rules Threads::Threads)
