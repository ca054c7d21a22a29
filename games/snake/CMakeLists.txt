quartet_library(snake_rules
    SOURCES
        rules/feast.cpp
        rules/game.cpp
        rules/rules.cpp
    LINKS quartet_core)

quartet_library(snake_ai
    SOURCES
        ai/arrival_estimator.cpp
        ai/autopilot.cpp
        ai/beam_search.cpp
        ai/board_graph.cpp
        ai/flood_fill.cpp
        ai/hamiltonian_route.cpp
        ai/lanes.cpp
        ai/meal_search.cpp
        ai/perfect.cpp
        ai/planning_autopilot.cpp
        ai/pockets.cpp
        ai/position.cpp
        ai/recovery.cpp
        ai/scout.cpp
        ai/stalling_route.cpp
    LINKS snake_rules)

quartet_library(snake_art
    SOURCES
        art/feast_art.cpp
        art/garden_art.cpp
        art/help_art.cpp
        art/scene.cpp
    LINKS snake_rules snakes_art)

quartet_library(snake_ui MOC
    SOURCES
        ui/feast_legend.cpp
        ui/module.cpp
        ui/pilot.cpp
        ui/pilot_strip.cpp
        ui/preview.cpp
        ui/size_chooser.cpp
        ui/view.cpp
    LINKS snake_ai snake_art)

quartet_library(snake_cli SOURCES cli/autoplay.cpp cli/commands.cpp LINKS snake_ai quartet_cli)
