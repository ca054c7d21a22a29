# Dependencies point one way: app -> games -> common. The linker cannot see a header-only breach.
function(forbid pattern reason)
    file(GLOB_RECURSE sources ${ARGN})
    list(FILTER sources INCLUDE REGEX "\\.(h|cpp)$")
    foreach(source ${sources})
        file(STRINGS ${source} includes REGEX "^#include ${pattern}")
        if(includes)
            message(SEND_ERROR "${source}: ${reason}: ${includes}")
        endif()
    endforeach()
endfunction()

forbid("\"(app|games)/" "common knows no game" ${ROOT}/common/*)
forbid("\"games/(snake|duel|fish|sokoban)/" "what games share knows none of them" ${ROOT}/games/shared/*)
forbid("\"app/" "games do not know the launcher" ${ROOT}/games/*)
forbid("(<Q|\"common/(ui|storage)/)" "rules are standard C++"
    ${ROOT}/common/core/* ${ROOT}/games/*/rules/*)

# What is specific to a system stays in files of its own.
file(GLOB_RECURSE portable ${ROOT}/app/*.cpp ${ROOT}/common/*.cpp ${ROOT}/games/*.cpp)
list(FILTER portable EXCLUDE REGEX "(_linux|_windows|/native_keys|/console_portable)\\.cpp$")
forbid("<(sys/|(unistd|windows|io|pthread)\\.h)" "this header is not portable" ${portable})

file(GLOB rule_folders RELATIVE ${ROOT}/games ${ROOT}/games/*/rules)
list(TRANSFORM rule_folders REPLACE "/rules" "" OUTPUT_VARIABLE games)
foreach(game ${games})
    set(others ${games})
    list(REMOVE_ITEM others ${game})
    list(JOIN others "|" others)
    forbid("\"games/(${others})/" "no game includes another" ${ROOT}/games/${game}/*)
endforeach()
