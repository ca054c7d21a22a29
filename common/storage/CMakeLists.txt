quartet_library(quartet_storage MOC
    SOURCES
        data_folder.cpp
        database.cpp
        database_recovery.cpp
        matches.cpp
        profiles.cpp
        ratings.cpp
        replay_format.cpp
        results.cpp
        salvage.cpp
        saves.cpp
        schema.cpp
        store.cpp
        write_queue.cpp
    LINKS quartet_core quartet_system Qt6::Sql)
