quartet_library(sokoban_generator
    SOURCES
        generator/backward_search.cpp
        generator/design.cpp
        generator/generator.cpp
        generator/measure.cpp
        generator/puzzle.cpp
    LINKS sokoban_rules)

quartet_library(sokoban_solver
    SOURCES
        solver/blocked_box_heuristic.cpp
        solver/board_state.cpp
        solver/deadlock_detector.cpp
        solver/feature_evaluator.cpp
        solver/feature_space_search.cpp
        solver/freeze_deadlock.cpp
        solver/incremental_search.cpp
        solver/macro_move_expander.cpp
        solver/macro_move_generator.cpp
        solver/macro_move_tidier.cpp
        solver/matching_lower_bound.cpp
        solver/optimal_search.cpp
        solver/packing_plan.cpp
        solver/pi_corral_finder.cpp
        solver/portfolio.cpp
        solver/rendezvous_search.cpp
        solver/search_config.cpp
        solver/search_direction.cpp
        solver/search_problem.cpp
        solver/search_tree.cpp
        solver/solver.cpp
        solver/static_board.cpp
        solver/tile_heuristic.cpp
        solver/transposition_table.cpp
        solver/worker.cpp
    LINKS sokoban_rules Threads::Threads)

quartet_library(sokoban_optimiser
    SOURCES
        optimiser/beam_search.cpp
        optimiser/best_solution.cpp
        optimiser/crossing.cpp
        optimiser/floor_plan.cpp
        optimiser/guide.cpp
        optimiser/heading.cpp
        optimiser/improver.cpp
        optimiser/optimiser.cpp
        optimiser/other_plan.cpp
        optimiser/schedule.cpp
        optimiser/short_walks.cpp
        optimiser/task.cpp
        optimiser/window.cpp
    LINKS sokoban_solver)

quartet_library(sokoban_hints MOC
    SOURCES
        hints/continuation.cpp
        hints/solver_task.cpp
        hints/solution_cache.cpp
        hints/way_back.cpp
    LINKS sokoban_optimiser quartet_system)
