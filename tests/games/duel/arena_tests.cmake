quartet_test(games/duel/maps duel_arena
    MAY_SKIP aLogOfBotzonesJudgeGivesTheRequestsThatItHolds)
quartet_test(games/duel/botzone duel_arena
    MAY_SKIP gamesThatBotzoneJudgedEndAlike)
quartet_test(games/duel/tournament duel_arena)
quartet_test(games/duel/comparison duel_arena)

if(NOT CMAKE_SYSTEM_NAME MATCHES "Linux|Windows")
    return() # Nothing holds or measures a bot's processes.
endif()

quartet_library(scripted_bot_system PER_SYSTEM games/duel/own_process)
add_executable(scripted_bot games/duel/scripted_bot.cpp)
target_link_libraries(scripted_bot PRIVATE scripted_bot_system)
set_target_properties(scripted_bot PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

# A test that starts the scripted bot or the command line.
function(quartet_bot_test name)
    quartet_test(games/duel/${name} ${ARGN})
    add_dependencies(${name}_test scripted_bot quartet-cli)
    target_compile_definitions(${name}_test PRIVATE
        SCRIPTED_BOT="$<TARGET_FILE:scripted_bot>" CLI_PROGRAM="$<TARGET_FILE:quartet-cli>")
endfunction()

quartet_bot_test(outside_bots duel_arena MAY_SKIP theStartersPlayAWholeMatch)
quartet_bot_test(bot_limits duel_arena)
quartet_bot_test(bots_page quartet_window_rig MAY_SKIP
    fromAnEmptyListToATestedBot
    aDroppedSourceIsAddedAndItsErrorsAreShownUntilItBuilds
    aChosenSourceBringsItsProtocolAndTime
    aGameWaitsForABotThatDoesNotBuild)
quartet_bot_test(transcripts duel_arena)
quartet_bot_test(transcript_window quartet_window_rig)
quartet_bot_test(duel_window quartet_window_rig)
quartet_bot_test(contest_tabs quartet_window_rig)
quartet_bot_test(contest_commands duel_arena)
quartet_bot_test(duel_commands duel_arena MAY_SKIP
    aNewBotIsRegisteredPlaysAndIsRemoved
    aSourceFileIsBuiltBeforeItIsAddedAndBeforeItPlays
    aClosedPipeEndsAMatchAndItsBots)

# These are about shell scripts, and about Debian's compilers and libraries.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    quartet_bot_test(bot_launch duel_arena)
    quartet_bot_test(source_bots duel_arena)
endif()
