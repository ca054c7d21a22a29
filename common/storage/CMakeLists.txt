quartet_library(quartet_storage MOC
    SOURCES
        bookmarks.cpp
        data_folder.cpp
        database.cpp
        matches.cpp
        players.cpp
        replay_format.cpp
        rescue.cpp
        saved_games.cpp
        schema.cpp
        scores.cpp
        store.cpp
        vault.cpp
    LINKS quartet_core quartet_system Qt6::Sql)
