quartet_test(games/sokoban/level_reading MAY_SKIP
    aLegacyEncodingIsGuessedOrChosen
    theCorpusGivesTheCountsOfItsManifest
    everyPackagedSolutionSolvesItsLevel)
quartet_test(games/sokoban/level_keeping sokoban_levels MAY_SKIP
    theCorpusReadsBackTheSame
    filesWithLegacyNamesAreImportedToo
    aStoredCollectionKeepsTheEncodingOnItsShelf
    aFullDiskHarmsNoLevelAndAnImportIsStoredLater)
quartet_test(games/sokoban/editor_drafts quartet_window_rig)
quartet_test(games/sokoban/database_locks quartet_window_rig MAY_SKIP
    openingTheDataFolderDropsNoLock)
quartet_test(games/sokoban/level_commands)
quartet_test(games/sokoban/optimize_command)
foreach(test level_commands_test optimize_command_test)
    add_dependencies(${test} quartet-cli)
    target_compile_definitions(${test} PRIVATE CLI_PROGRAM="$<TARGET_FILE:quartet-cli>")
endforeach()
quartet_test(games/sokoban/level_samples MAY_SKIP koreanPolishAndBrokenTextAreRead)
quartet_test(games/sokoban/sokoban_import quartet_window_rig)
foreach(test level_samples_test sokoban_import_test)
    target_link_libraries(${test} PRIVATE zip_libraries)
endforeach()
