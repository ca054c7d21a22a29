quartet_library(duel_ui MOC
    SOURCES
        keyboard_player.cpp
        module.cpp
        preview.cpp
        seat_chooser.cpp
        seat_panel.cpp
        view.cpp
    LINKS duel_workshop)
