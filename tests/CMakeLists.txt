find_package(Qt6 REQUIRED COMPONENTS Test)

quartet_library(quartet_test_support SOURCES support/random_play.cpp
    LINKS quartet_catalogue quartet_storage_catalogue Qt6::Test)
target_compile_definitions(quartet_test_support PUBLIC
    QUARTET_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
quartet_library(quartet_window_rig SOURCES support/players.cpp support/window_rig.cpp
    LINKS quartet_desktop quartet_test_support quartet_ui_catalogue)
quartet_library(quartet_tour SOURCES support/tour.cpp LINKS quartet_window_rig)
quartet_library(quartet_contract SOURCES games/trio/module.cpp games/trio/rules.cpp support/contract.cpp
    LINKS quartet_window_rig)

# Generates what the tests include from moc, for tools that read them without building.
add_custom_target(quartet_test_moc)

function(quartet_test_program name source)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE quartet_test_support ${ARGN})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
endfunction()

set(test_environment QT_QPA_PLATFORM=offscreen LC_ALL=C.UTF-8 LANGUAGE= SDL_AUDIODRIVER=dummy
    QUARTET_NETWORK=loopback)
set(test_timeout 300)
if(QUARTET_SANITIZERS)
    set(test_timeout 1500)
endif()

# quartet_test(folder/name libraries... [MAY_SKIP functions...]) builds folder/name_test.cpp.
# A function that may skip becomes a test of its own, so that ctest shows it as skipped and not as
# passed. In any other, skipping fails.
function(quartet_test path)
    cmake_parse_arguments(arg "" "" MAY_SKIP ${ARGN})
    cmake_path(GET path FILENAME name)
    quartet_test_program(${name}_test ${path}_test.cpp ${arg_UNPARSED_ARGUMENTS})
    set(moc_folder ${CMAKE_CURRENT_BINARY_DIR}/moc)
    qt_generate_moc(${path}_test.cpp ${moc_folder}/${name}_test.moc)
    add_custom_target(${name}_test_moc DEPENDS ${moc_folder}/${name}_test.moc)
    add_dependencies(${name}_test ${name}_test_moc)
    add_dependencies(quartet_test_moc ${name}_test_moc)
    target_include_directories(${name}_test SYSTEM PRIVATE ${moc_folder})

    add_test(NAME ${name} COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:${name}_test>
        "-DEMULATOR=${CMAKE_CROSSCOMPILING_EMULATOR}"
        "-DEXCEPT=${arg_MAY_SKIP}" -P ${CMAKE_CURRENT_SOURCE_DIR}/project/run_except.cmake)
    set_tests_properties(${name} PROPERTIES FAIL_REGULAR_EXPRESSION "SKIP   : "
        ENVIRONMENT "${test_environment}" TIMEOUT ${test_timeout})
    foreach(function ${arg_MAY_SKIP})
        add_test(NAME ${name}.${function} COMMAND ${name}_test ${function})
        set_tests_properties(${name}.${function} PROPERTIES
            SKIP_REGULAR_EXPRESSION " 0 failed, [1-9][0-9]* skipped"
            ENVIRONMENT "${test_environment}" TIMEOUT ${test_timeout})
    endforeach()
endfunction()

quartet_test(common/core/numbers)
quartet_test(common/core/track)
quartet_test(common/core/session quartet_contract)
quartet_test(common/platform/task)
quartet_test(common/net/link quartet_net MAY_SKIP aHostWithTwoNetworksIsFoundOnEitherAndListedOnce)
quartet_test(common/storage/replay_format)
quartet_test(common/storage/store)
quartet_test(common/storage/store_faults MAY_SKIP
    aWindowFollowsADatabaseThatWasReplacedUnderIt
    aFullDiskIsReportedOnceAndLosesNothing
    aFullDiskLeavesAnExportedReplayWhole)
quartet_test(common/storage/store_matches)
quartet_test(common/storage/salvage)
quartet_test(common/storage/backups)
quartet_test(common/storage/feats)
if(CMAKE_SYSTEM_NAME STREQUAL Linux) # It stages a file system without shared memory.
    quartet_test(common/storage/database_file)
    set_target_properties(database_file_test PROPERTIES ENABLE_EXPORTS ON) # It replaces mmap.
endif()
quartet_test(common/ui/painting snakes_art)
quartet_test(games/rules_contract quartet_contract)
quartet_test(games/medals/medals quartet_medal_catalogue fish_ai snake_ai)
target_sources(medals_test PRIVATE games/medals/daily_trials.cpp games/medals/duel_trials.cpp
    games/medals/fish_trials.cpp games/medals/snake_trials.cpp games/medals/sokoban_trials.cpp)
quartet_test(games/daily duel_ai snake_ai)
quartet_test(games/trio/trio quartet_contract)
quartet_test(games/version1/upgrade
    MAY_SKIP anUpgradeThatFailsChangesNothingAndStillShowsTheScores)
add_dependencies(upgrade_test quartet-cli)
target_compile_definitions(upgrade_test PRIVATE CLI_PROGRAM="$<TARGET_FILE:quartet-cli>")
quartet_test(games/snake/snake_rules)
quartet_test(games/snake/snake_lanes snake_ai)
quartet_test(games/snake/snake_autopilot snake_ai)
quartet_test(games/snake/snake_command)
quartet_test(games/snake/snake_window quartet_window_rig)
quartet_test(games/snake/feast snake_ai)
quartet_test(games/snake/pilot_window quartet_window_rig)
quartet_test(games/snake/maze_rules)
quartet_test(games/snake/snake_campaign snake_ai snake_levels)
quartet_test(games/snake/campaign_window quartet_window_rig)
quartet_test(games/snake/party_rules snake_ai)
quartet_test(games/snake/party_window quartet_window_rig)
quartet_test(games/duel/duel_rules)
quartet_test(games/duel/duel_bots duel_ai)
quartet_test(games/duel/tuning duel_tuning)
quartet_test(games/duel/ladder duel_ai)
quartet_test(games/duel/duel_aids quartet_window_rig)
quartet_test(games/duel/network_window quartet_window_rig)
quartet_test(games/fish/fish_rules)
quartet_test(games/fish/fish_deep fish_ai)
quartet_test(games/fish/fish_gifts fish_ai)
quartet_test(games/fish/fish_modes fish_ai)
quartet_test(games/fish/fish_journey fish_ai)
add_dependencies(fish_journey_test quartet-cli)
target_compile_definitions(fish_journey_test PRIVATE CLI_PROGRAM="$<TARGET_FILE:quartet-cli>")
quartet_test(games/fish/tide_map quartet_window_rig fish_ai)
quartet_test(games/fish/fish_window quartet_window_rig fish_ai)
quartet_test(games/fish/fish_view quartet_window_rig fish_ai)
quartet_test(games/sokoban/editor sokoban_editor)
quartet_test(games/sokoban/editor_saving sokoban_editor)
quartet_test(games/sokoban/solver sokoban_solver MAY_SKIP
    noPositionOnAPackagedSolutionIsCalledDead
    realLevelsAreSolvedTheSameWayEachTime)
quartet_test(games/sokoban/optimiser sokoban_optimiser)
quartet_test(games/sokoban/sokoban_rules)
quartet_test(games/sokoban/sokoban_reverse)
quartet_test(games/sokoban/sokoban_solutions quartet_window_rig)
quartet_test(games/sokoban/sokoban_levels sokoban_generator)
quartet_test(games/sokoban/sokoban_generator sokoban_generator)
quartet_test(games/sokoban/sokoban_aids
    MAY_SKIP noPositionAlongThePackagedSolutionsIsCalledLost)
quartet_test(games/sokoban/sokoban_window quartet_window_rig)
quartet_test(games/sokoban/sokoban_tools quartet_window_rig)
quartet_test(games/sokoban/sokoban_advice quartet_window_rig)
quartet_test(games/sokoban/sokoban_hints quartet_window_rig)
quartet_test(games/sokoban/optimiser_window quartet_window_rig)
quartet_test(games/sokoban/sokoban_modes quartet_window_rig)
quartet_test(games/sokoban/sokoban_library quartet_window_rig)
quartet_test(app/command_line
    MAY_SKIP aRequestToTerminateEndsTheDesktopProgramInGoodOrder)
quartet_test(app/desktop/launcher quartet_window_rig)
quartet_test(app/desktop/life_cycle quartet_contract)
quartet_test(app/desktop/data_safety quartet_window_rig)
quartet_test(games/sokoban/sokoban_progress quartet_window_rig)
quartet_test(app/desktop/profiles quartet_window_rig)
quartet_test(app/desktop/medals_window quartet_window_rig)
quartet_test(app/desktop/today quartet_window_rig)
quartet_test(app/desktop/records quartet_window_rig)
quartet_test(app/desktop/keyboard_layouts quartet_window_rig)
quartet_test(app/desktop/stay_awake quartet_window_rig)
quartet_test(app/desktop/replay_viewer quartet_contract)
quartet_test(app/desktop/ghosts quartet_window_rig)
quartet_test(app/desktop/compatibility quartet_window_rig)
quartet_test(app/desktop/version2 quartet_window_rig)
quartet_test(app/desktop/settings quartet_window_rig
    MAY_SKIP qtsOwnButtonsSpeakChineseToo)
target_compile_definitions(settings_test PRIVATE TRANSLATIONS="${PROJECT_SOURCE_DIR}/translations")
quartet_test(app/desktop/accessibility quartet_tour)
quartet_test(app/desktop/screen_fit quartet_tour)
add_test(NAME screen_fit_large COMMAND screen_fit_test)
set_tests_properties(screen_fit_large PROPERTIES
    ENVIRONMENT "${test_environment}" TIMEOUT ${test_timeout})

function(quartet_test_screen test width height)
    configure_file(support/screen.json.in ${test}_screen.json)
    set_property(TEST ${test} APPEND PROPERTY ENVIRONMENT
        QT_QPA_PLATFORM=offscreen:configfile=${test}_screen.json)
endfunction()
quartet_test_screen(accessibility 1920 1080)
quartet_test_screen(screen_fit 1024 600)
quartet_test_screen(screen_fit_large 2560 1440)

quartet_test_program(endless_writer common/storage/endless_writer.cpp quartet_storage)
add_dependencies(store_faults_test endless_writer)
target_compile_definitions(store_faults_test PRIVATE ENDLESS_WRITER="$<TARGET_FILE:endless_writer>")

add_dependencies(command_line_test quartet quartet-cli)
target_compile_definitions(command_line_test PRIVATE
    DESKTOP_PROGRAM="$<TARGET_FILE:quartet>" CLI_PROGRAM="$<TARGET_FILE:quartet-cli>")

# It needs /dev/full, /proc and signals.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    quartet_test(app/unix_manners)
    add_dependencies(unix_manners_test quartet-cli)
    target_compile_definitions(unix_manners_test PRIVATE CLI_PROGRAM="$<TARGET_FILE:quartet-cli>")
endif()

include(common/platform/platform_tests.cmake)
include(games/duel/arena_tests.cmake)
include(games/sokoban/file_tests.cmake)
include(monkey/monkey.cmake)
add_subdirectory(fuzz)
add_dependencies(snake_command_test quartet-cli)
target_compile_definitions(snake_command_test PRIVATE CLI_PROGRAM="$<TARGET_FILE:quartet-cli>")

foreach(scale 1.5 2)
    add_test(NAME painting_at_scale_${scale} COMMAND painting_test)
    set_tests_properties(painting_at_scale_${scale} PROPERTIES
        ENVIRONMENT "${test_environment};QT_SCALE_FACTOR=${scale}")
endforeach()

add_test(NAME layers COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR}
    -P ${CMAKE_CURRENT_SOURCE_DIR}/project/layers.cmake)
add_test(NAME translations COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR}
    -DLUPDATE=$<TARGET_FILE:Qt6::lupdate> -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}
    -P ${CMAKE_CURRENT_SOURCE_DIR}/project/translations.cmake)

# It expects the usual folders under the prefix.
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND CMAKE_INSTALL_LIBEXECDIR STREQUAL libexec)
    add_test(NAME install COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR}
        -DROOT=${PROJECT_SOURCE_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/project/install.cmake)
    set_tests_properties(install PROPERTIES SKIP_REGULAR_EXPRESSION "^Skipped: ")
endif()

quartet_library(duel_tuning SOURCES tuning/fitting.cpp tuning/samples.cpp tuning/trials.cpp LINKS duel_ai)
quartet_test_program(tune_duel tuning/tune_duel.cpp duel_tuning)
quartet_test_program(bench_duel_ladder bench/duel_ladder.cpp duel_ai)
quartet_test_program(bench_comparison bench/comparison.cpp duel_arena)
quartet_test_program(bench_solver bench/solver.cpp sokoban_solver)
quartet_test_program(bench_optimiser bench/optimiser.cpp sokoban_optimiser)
quartet_test_program(bench_endurance bench/endurance.cpp quartet_window_rig)
quartet_test_program(bench_frames bench/frames.cpp quartet_ui_catalogue fish_ai)
target_sources(bench_frames PRIVATE bench/board_frames.cpp)
quartet_test_program(bench_generator bench/generator.cpp sokoban_generator)
quartet_test_program(bench_scale bench/scale.cpp quartet_window_rig)
