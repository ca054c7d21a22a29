# All but main(), so that the tests can drive the real window.
quartet_library(quartet_desktop MOC
    SOURCES
        appearance.cpp
        celebration.cpp
        file_opener.cpp
        game_card.cpp
        help_dialog.cpp
        home_page.cpp
        launch_options.cpp
        leaderboard_page.cpp
        logo.cpp
        main_menu.cpp
        main_window.cpp
        navigation_bar.cpp
        notice_banner.cpp
        page_pile.cpp
        play_page.cpp
        preferences.cpp
        profile_dialog.cpp
        profile_menu.cpp
        rating_table_model.cpp
        
        replay_page.cpp
        score_dialog.cpp
        score_table_model.cpp
        setup_dialog.cpp
        timed_animation.cpp
    LINKS quartet_catalogue quartet_cli quartet_media quartet_ui_catalogue)

add_executable(quartet WIN32 main.cpp)
target_link_libraries(quartet PRIVATE quartet_desktop)

set(ts_file ${PROJECT_SOURCE_DIR}/translations/quartet_zh_CN.ts)
set(qm_file ${CMAKE_CURRENT_BINARY_DIR}/quartet_zh_CN.qm)
add_custom_command(OUTPUT ${qm_file}
    COMMAND Qt6::lrelease -silent ${ts_file} -qm ${qm_file}
    DEPENDS ${ts_file})
qt_add_resources(quartet_desktop translations
    PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${qm_file})

add_custom_target(update_translations
    COMMAND Qt6::lupdate -I . app common games -locations none -no-obsolete -ts ${ts_file}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
