# `./run fuzz` builds these with Clang and its sanitizers. Other builds only list them, for lint.
add_custom_target(quartet_fuzzers)

# quartet_fuzzer(name [SOURCES files...] LINKS targets...) builds name.cpp. SOURCES are parsers taken
# out of libraries whose other files would only slow the build.
function(quartet_fuzzer name)
    cmake_parse_arguments(arg "" "" "SOURCES;LINKS" ${ARGN})
    list(TRANSFORM arg_SOURCES PREPEND ${PROJECT_SOURCE_DIR}/)
    add_executable(fuzz_${name} EXCLUDE_FROM_ALL ${name}.cpp ${arg_SOURCES})
    target_link_libraries(fuzz_${name} PRIVATE Qt6::Core ${arg_LINKS})
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    add_dependencies(quartet_fuzzers fuzz_${name})
endfunction()

quartet_fuzzer(levels LINKS sokoban_formats)
quartet_fuzzer(snake_levels LINKS snake_ai snake_levels)
quartet_fuzzer(codes LINKS quartet_core)
quartet_fuzzer(lurd LINKS sokoban_formats)
quartet_fuzzer(replays SOURCES common/storage/replay_format.cpp games/version1/replay_upgrade.cpp
    LINKS quartet_catalogue quartet_files)
quartet_fuzzer(messages SOURCES common/net/message.cpp LINKS quartet_catalogue)
quartet_fuzzer(bots
    SOURCES games/duel/arena/botzone.cpp games/duel/arena/botzone_log.cpp games/duel/arena/map_file.cpp
        games/duel/arena/transcript.cpp games/duel/arena/user_file.cpp
    LINKS duel_rules quartet_files text_decoding)
