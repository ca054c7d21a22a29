# All but main(), so that the tests can drive the real window.
quartet_library(quartet_desktop MOC
    SOURCES
        home/game_card.cpp
        home/home_page.cpp
        play/celebration.cpp
        play/ending.cpp
        play/game_starter.cpp
        play/network_bar.cpp
        play/play_bar.cpp
        play/play_page.cpp
        play/race.cpp
        play/save_question.cpp
        play/score_dialog.cpp
        play/setup_dialog.cpp
        profiles/avatar_button.cpp
        profiles/history_plot.cpp
        profiles/medal_case.cpp
        profiles/medal_list.cpp
        profiles/medal_row.cpp
        profiles/profile_actions.cpp
        profiles/profile_dialog.cpp
        profiles/profile_menu.cpp
        profiles/profile_page.cpp
        profiles/profile_strip.cpp
        records/leaderboard_page.cpp
        records/match_model.cpp
        records/matches_page.cpp
        records/player_filter.cpp
        records/podium.cpp
        records/ranking_model.cpp
        records/replay_page.cpp
        settings/key_prompt.cpp
        settings/key_table.cpp
        settings/keys_page.cpp
        settings/settings_dialog.cpp
        shell/about_dialog.cpp
        shell/appearance.cpp
        shell/backup_actions.cpp
        shell/file_opener.cpp
        shell/focus_walk.cpp
        shell/gamepads.cpp
        shell/help_dialog.cpp
        shell/launch_options.cpp
        shell/logo.cpp
        shell/main_menu.cpp
        shell/main_window.cpp
        shell/navigation_bar.cpp
        shell/notice_banner.cpp
        shell/page_stack.cpp
        shell/peripherals.cpp
        shell/problem_wording.cpp
        shell/save_watch.cpp
        shell/stay_awake.cpp
        shell/tab_order.cpp
        shell/tabbed_dialog.cpp
        shell/timed_animation.cpp
        shell/unsaved_dialog.cpp
        shell/upgrade_dialog.cpp
        shell/window_keys.cpp
        shell/zoom.cpp
        today/calendar.cpp
        today/code_panel.cpp
        today/daily_card.cpp
        today/daily_record.cpp
        today/day_button.cpp
        today/game_mark.cpp
        today/sharing.cpp
        today/today_page.cpp
    PER_SYSTEM shell/screen_saver
    LINKS quartet_cli quartet_medal_catalogue quartet_media quartet_ui)

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    find_library(XCB_LIBRARY xcb REQUIRED)
    target_link_libraries(quartet_desktop PRIVATE Qt6::DBus ${XCB_LIBRARY})
endif()

add_executable(quartet WIN32 main.cpp)
target_link_libraries(quartet PRIVATE quartet_desktop quartet_storage_catalogue quartet_ui_catalogue)

# Each .ts file is a language: the build has no list of them.
file(GLOB ts_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/quartet_*.ts)
foreach(ts_file ${ts_files})
    cmake_path(GET ts_file STEM name)
    set(qm_file ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
    add_custom_command(OUTPUT ${qm_file}
        COMMAND Qt6::lrelease -silent ${ts_file} -qm ${qm_file}
        DEPENDS ${ts_file})
    list(APPEND qm_files ${qm_file})
endforeach()
qt_add_resources(quartet_desktop translations
    PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${qm_files})

add_custom_target(update_translations
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DLUPDATE=$<TARGET_FILE:Qt6::lupdate>
        -DCATALOGUES=${PROJECT_SOURCE_DIR}/translations -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}
        -DOPTIONS=-no-obsolete -P ${PROJECT_SOURCE_DIR}/cmake/UpdateTranslations.cmake)
