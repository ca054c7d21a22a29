quartet_library(duel_cli
    SOURCES bot_command.cpp commands.cpp compare_command.cpp forfeit_notes.cpp match_command.cpp
        match_rows.cpp network_commands.cpp network_series.cpp players.cpp ratings_command.cpp
        request_command.cpp roster_commands.cpp series.cpp tournament_commands.cpp
    LINKS duel_arena quartet_cli quartet_net)
