# All but main(), so that the tests can drive the real window.
quartet_library(quartet_desktop MOC
    SOURCES
        about_dialog.cpp
        appearance.cpp
        celebration.cpp
        file_opener.cpp
        focus_walk.cpp
        game_card.cpp
        gamepads.cpp
        help_dialog.cpp
        home_page.cpp
        key_prompt.cpp
        key_table.cpp
        keys_page.cpp
        launch_options.cpp
        leaderboard_page.cpp
        logo.cpp
        main_menu.cpp
        main_window.cpp
        navigation_bar.cpp
        notice_banner.cpp
        page_pile.cpp
        peripherals.cpp
        play_page.cpp
        profile_dialog.cpp
        profile_menu.cpp
        rating_table_model.cpp
        replay_page.cpp
        save_watch.cpp
        score_dialog.cpp
        score_table_model.cpp
        settings_dialog.cpp
        setup_dialog.cpp
        tab_order.cpp
        tabbed_dialog.cpp
        termination_watch_$<IF:$<PLATFORM_ID:Linux>,linux,portable>.cpp
        timed_animation.cpp
        window_keys.cpp
    LINKS quartet_catalogue quartet_cli quartet_media quartet_ui_catalogue)

add_executable(quartet WIN32 main.cpp)
target_link_libraries(quartet PRIVATE quartet_desktop)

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
    COMMAND Qt6::lupdate -I . app common games -locations none -no-obsolete
        -tr-function-alias QT_TRANSLATE_NOOP+=Phrase -ts ${ts_files}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
