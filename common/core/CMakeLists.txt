# Standard C++ only: the rules of every game stand on this and on nothing else.
quartet_library(quartet_core
    SOURCES daily.cpp daily_code.cpp feats.cpp game_rules.cpp invalid_data.cpp mode.cpp session.cpp track.cpp)
