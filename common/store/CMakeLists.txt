quartet_library(quartet_store MOC
    SOURCES
        bookmarks.cpp
        data_folder.cpp
        database.cpp
        file_identity_$<IF:$<PLATFORM_ID:Linux>,linux,portable>.cpp
        matches.cpp
        players.cpp
        replay_format.cpp
        rescue.cpp
        saved_games.cpp
        schema.cpp
        scores.cpp
        store.cpp
        vault.cpp
    LINKS quartet_core Qt6::Core Qt6::Sql)
