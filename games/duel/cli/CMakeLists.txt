quartet_library(duel_cli
    SOURCES bot_command.cpp commands.cpp match_commands.cpp players.cpp ratings_command.cpp
        roster_commands.cpp
    LINKS duel_arena quartet_cli)
