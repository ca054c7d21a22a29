quartet_library(duel_ui MOC
    SOURCES
        bot_help.cpp
        chooser.cpp
        daily_part.cpp
        keyboard_player.cpp
        ladder_chooser.cpp
        ladder_progress.cpp
        module.cpp
        outside_seat.cpp
        preview.cpp
        review/lead_plot.cpp
        review/review_page.cpp
        seat_chooser.cpp
        seat_panel.cpp
        seat_panels.cpp
        view.cpp
    LINKS duel_workshop)
