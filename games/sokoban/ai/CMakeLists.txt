quartet_library(sokoban_generator
    SOURCES
        generator/design.cpp
        generator/generator.cpp
        generator/measure.cpp
        generator/puzzle.cpp
        generator/search.cpp
    LINKS sokoban_rules)

quartet_library(sokoban_solver
    SOURCES
        solver/assignment.cpp
        solver/attempt.cpp
        solver/course.cpp
        solver/feature_search.cpp
        solver/fence.cpp
        solver/freezer.cpp
        solver/guide.cpp
        solver/hauler.cpp
        solver/maze.cpp
        solver/optimal_search.cpp
        solver/packing_plan.cpp
        solver/problem.cpp
        solver/pruner.cpp
        solver/registry.cpp
        solver/room.cpp
        solver/search.cpp
        solver/solver.cpp
        solver/strategy.cpp
        solver/tidy.cpp
        solver/tree.cpp
        solver/untangler.cpp
        solver/walkthrough.cpp
        solver/worker.cpp
    LINKS sokoban_rules Threads::Threads)

quartet_library(sokoban_hints MOC
    SOURCES
        hints/solver_task.cpp
        hints/solution_cache.cpp
        hints/way_back.cpp
    LINKS sokoban_solver quartet_system)
