quartet_library(quartet_catalogue SOURCES catalogue.cpp LINKS quartet_core)
quartet_library(quartet_ui_catalogue SOURCES ui_catalogue.cpp LINKS quartet_ui)

add_subdirectory(duel)
foreach(game snake fish sokoban)
    add_subdirectory(${game})
    target_link_libraries(quartet_catalogue PUBLIC ${game}_rules)
    target_link_libraries(quartet_ui_catalogue PUBLIC ${game}_ui)
endforeach()
