quartet_library(duel_workshop MOC
    SOURCES
        board_diagram.cpp
        bot_dialog.cpp
        bots_page.cpp
        map_choice_box.cpp
        new_bot_dialog.cpp
        parts.cpp
        roster_tab.cpp
        seed_box.cpp
        standings_model.cpp
        standings_table.cpp
        starter_dialog.cpp
        test_tab.cpp
        tournament_tab.cpp
        transcript_view.cpp
        wording.cpp
    LINKS duel_arena duel_art)
