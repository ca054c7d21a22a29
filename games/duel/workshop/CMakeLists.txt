quartet_library(duel_workshop MOC
    SOURCES
        board_diagram.cpp
        bot_dialog.cpp
        bots_page.cpp
        build_dialog.cpp
        compare_tab.cpp
        contest_options.cpp
        contest_tab.cpp
        map_choice_box.cpp
        new_bot_dialog.cpp
        notes_view.cpp
        parts.cpp
        ratio_plot.cpp
        roster_tab.cpp
        seed_box.cpp
        standings_model.cpp
        standings_table.cpp
        test_tab.cpp
        tournament_games_model.cpp
        tournament_results.cpp
        tournament_tab.cpp
        transcript_view.cpp
        turn_panel.cpp
        wording.cpp
    LINKS duel_arena duel_art)
