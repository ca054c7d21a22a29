quartet_library(snake_rules SOURCES rules/feast.cpp rules/game.cpp rules/rules.cpp LINKS quartet_core)

quartet_library(snake_autopilot
    SOURCES
        autopilot/autopilot.cpp
        autopilot/beam.cpp
        autopilot/field.cpp
        autopilot/flood.cpp
        autopilot/forecast.cpp
        autopilot/lanes.cpp
        autopilot/meal_search.cpp
        autopilot/perfect.cpp
        autopilot/planner.cpp
        autopilot/pockets.cpp
        autopilot/position.cpp
        autopilot/recovery.cpp
        autopilot/scout.cpp
        autopilot/tour.cpp
        autopilot/walk.cpp
    LINKS snake_rules)

quartet_library(snake_cli SOURCES cli/autoplay.cpp cli/commands.cpp
    LINKS snake_autopilot quartet_cli)

quartet_library(snake_ui MOC
    SOURCES
        ui/feast_art.cpp
        ui/feast_legend.cpp
        ui/garden_art.cpp
        ui/help_art.cpp
        ui/module.cpp
        ui/pilot.cpp
        ui/pilot_strip.cpp
        ui/preview.cpp
        ui/scene.cpp
        ui/size_chooser.cpp
        ui/view.cpp
    LINKS snake_autopilot quartet_ui)
