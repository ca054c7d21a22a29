quartet_library(duel_ui MOC
    SOURCES
        arena_art.cpp
        match_model.cpp
        matches_page.cpp
        module.cpp
        preview.cpp
        scene.cpp
        seat_chooser.cpp
        seat_panel.cpp
        side_input.cpp
        view.cpp
        match_wording.cpp
    LINKS duel_workshop)
