find_package(Threads REQUIRED)
quartet_library(sokoban_solver
    SOURCES
        assignment.cpp
        attempt.cpp
        course.cpp
        feature_search.cpp
        fence.cpp
        freezer.cpp
        guide.cpp
        hauler.cpp
        maze.cpp
        optimal_search.cpp
        packing_plan.cpp
        problem.cpp
        pruner.cpp
        registry.cpp
        room.cpp
        search.cpp
        solver.cpp
        strategy.cpp
        tidy.cpp
        tree.cpp
        untangler.cpp
        walkthrough.cpp
        worker.cpp
    LINKS sokoban_rules Threads::Threads)
