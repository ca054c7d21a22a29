quartet_test(games/duel/maps duel_arena
    MAY_SKIP aLogOfBotzonesJudgeGivesTheRequestsThatItHolds)
quartet_test(games/duel/botzone duel_arena
    MAY_SKIP gamesThatBotzoneJudgedEndAlike)
quartet_test(games/duel/tournament duel_arena)
quartet_test(games/duel/comparison duel_arena)

# These watch real processes through /proc.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_executable(scripted_bot games/duel/scripted_bot.cpp)
    target_link_libraries(scripted_bot PRIVATE quartet_options)
    set_target_properties(scripted_bot PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

    quartet_test(games/duel/outside_bots duel_arena)
    quartet_test(games/duel/bot_limits duel_arena)
    quartet_test(games/duel/bot_launch duel_arena)
    quartet_test(games/duel/source_bots duel_arena)
    quartet_test(games/duel/duel_commands duel_arena)
    quartet_test(games/duel/bots_page quartet_window_rig)
    foreach(test outside_bots_test bot_limits_test bot_launch_test source_bots_test
            duel_commands_test bots_page_test)
        add_dependencies(${test} scripted_bot)
        target_compile_definitions(${test} PRIVATE SCRIPTED_BOT="$<TARGET_FILE:scripted_bot>")
    endforeach()
    quartet_test(games/duel/contest_tabs quartet_window_rig)
    add_dependencies(contest_tabs_test scripted_bot)
    target_compile_definitions(contest_tabs_test PRIVATE SCRIPTED_BOT="$<TARGET_FILE:scripted_bot>")
    quartet_test(games/duel/contest_commands duel_arena)
    add_dependencies(contest_commands_test quartet-cli)
    target_compile_definitions(contest_commands_test PRIVATE CLI_PROGRAM="$<TARGET_FILE:quartet-cli>")
    add_dependencies(duel_commands_test quartet-cli)
    target_compile_definitions(duel_commands_test PRIVATE CLI_PROGRAM="$<TARGET_FILE:quartet-cli>")

    quartet_test(games/duel/transcripts duel_arena)
    quartet_test(games/duel/transcript_window quartet_window_rig)
    foreach(test transcripts_test transcript_window_test)
        add_dependencies(${test} scripted_bot quartet-cli)
        target_compile_definitions(${test} PRIVATE
            SCRIPTED_BOT="$<TARGET_FILE:scripted_bot>" CLI_PROGRAM="$<TARGET_FILE:quartet-cli>")
    endforeach()
endif()
