quartet_library(quartet_files SOURCES whole_file.cpp LINKS quartet_core Qt6::Core)

quartet_library(quartet_storage MOC
    SOURCES
        backup_file.cpp
        damaged_file.cpp
        data_folder.cpp
        database.cpp
        database_file.cpp
        database_recovery.cpp
        feat_cache.cpp
        feat_record.cpp
        feat_search.cpp
        ghosts.cpp
        history.cpp
        matches.cpp
        profiles.cpp
        ratings.cpp
        replay_format.cpp
        results.cpp
        rolling_backups.cpp
        salvage.cpp
        save_rows.cpp
        saves.cpp
        schema.cpp
        store.cpp
        store_problem.cpp
        table_copy.cpp
        write_queue.cpp
    LINKS quartet_files quartet_system Qt6::Sql)
