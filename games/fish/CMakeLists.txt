quartet_library(fish_rules
    SOURCES
        rules/game.cpp
        rules/hazards.cpp
        rules/journey.cpp
        rules/reef.cpp
        rules/rules.cpp
        rules/tides.cpp
    LINKS quartet_core)

quartet_library(fish_players SOURCES players/player.cpp LINKS fish_rules)

quartet_library(fish_cli SOURCES cli/commands.cpp LINKS fish_players quartet_cli)

quartet_library(fish_ui MOC
    SOURCES
        ui/effects.cpp
        ui/fish_art.cpp
        ui/module.cpp
        ui/preview.cpp
        ui/reef_art.cpp
        ui/scene.cpp
        ui/swimmer.cpp
        ui/view.cpp
        ui/water_art.cpp
    LINKS fish_rules quartet_ui)
