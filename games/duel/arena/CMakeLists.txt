quartet_library(duel_arena MOC
    SOURCES
        background_bot.cpp
        bot_match.cpp
        bot_player.cpp
        botzone.cpp
        botzone_log.cpp
        botzone_player.cpp
        build_cache.cpp
        child_process.cpp
        comparison.cpp
        cross_table.cpp
        elo.cpp
        entrant.cpp
        java_outline.cpp
        kept_tournament.cpp
        king_of_bots.cpp
        king_of_bots_player.cpp
        launch.cpp
        limits.cpp
        map_file.cpp
        match_store.cpp
        outside_player.cpp
        past_turn.cpp
        prepare.cpp
        recipe_cpp.cpp
        recipe_java.cpp
        recipe_python.cpp
        recording_bot.cpp
        roster.cpp
        source.cpp
        sprt.cpp
        starter.cpp
        tools.cpp
        tournament.cpp
        tournament_export.cpp
        tournament_formats.cpp
        tournament_plan.cpp
        tournament_store.cpp
        transcript.cpp
        turn_clock.cpp
        user_file.cpp
    PER_SYSTEM process_tree
    LINKS duel_ai duel_rules quartet_storage text_decoding)

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    quartet_library(duel_census SOURCES process_census_linux.cpp)
    target_link_libraries(duel_arena PRIVATE duel_census)
    add_executable(duel-warden warden_linux.cpp)
    target_link_libraries(duel-warden PRIVATE duel_census quartet_options)
    add_dependencies(duel_arena duel-warden)
    file(RELATIVE_PATH installed ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBEXECDIR}/quartet)
    target_compile_definitions(duel_arena PRIVATE QUARTET_INSTALLED_HELPERS="${installed}")
elseif(WIN32)
    target_sources(duel_arena PRIVATE job_windows.cpp process_census_windows.cpp)
    target_link_libraries(duel_arena PRIVATE ntdll)
endif()

set(bots ${PROJECT_SOURCE_DIR}/resources/bots)
qt_add_resources(duel_arena bot_sources PREFIX /bots BASE ${bots}
    FILES ${bots}/starter.cpp ${bots}/starter.py ${bots}/python_host.py ${bots}/KingOfBotsHost.java)
